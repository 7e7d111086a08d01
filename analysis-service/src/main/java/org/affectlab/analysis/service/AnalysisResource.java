package org.affectlab.analysis.service;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.Comparer;
import org.affectlab.analysis.lineup.Lineups;
import org.affectlab.analysis.export.Exports;
import org.affectlab.analysis.export.RowTrials;
import org.affectlab.analysis.export.TrialCensus;
import org.affectlab.analysis.output.Download;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.people.PeopleComparer;
import org.affectlab.analysis.render.ReportFormat;
import org.affectlab.analysis.report.Interim;
import org.affectlab.analysis.store.CampaignStore;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.contracts.transcript.PackedTranscript;
import org.affectlab.contracts.transcript.PackedTrial;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.Yield;
import org.affectlab.kit.http.HttpProblem;

@Path("/internal")
public class AnalysisResource {
    private final CampaignStore store;
    private final Reports reports;
    private final TrialMeters meters;

    AnalysisResource(CampaignStore store, Reports reports, TrialMeters meters) {
        this.store = store;
        this.reports = reports;
        this.meters = meters;
    }

    @PUT
    @Path("campaigns/{id}")
    public void create(@PathParam("id") String id, FrozenCampaign campaign) {
        if (!id.equals(campaign.id())) {
            throw new BadInput(new Mistake("id", campaign.id(), "must be the id in the path", id));
        }
        store.create(campaign);
    }

    @DELETE
    @Path("campaigns/{id}")
    public void delete(@PathParam("id") String id) {
        store.delete(id);
    }

    @PUT
    @Path("campaigns/{id}/trials")
    public void save(@PathParam("id") String id, List<Trial> trials) {
        store.save(id, trials).forEach(meters::count);
    }

    /** A route of its own, since a release that knew no packed form would ignore it and store empty transcripts. */
    @PUT
    @Path("campaigns/{id}/packed-trials")
    public void savePacked(@PathParam("id") String id, List<PackedTrial> trials) {
        save(id, trials.stream().map(PackedTrial::unpack).toList());
    }

    @POST
    @Path("progress")
    public Map<String, Map<String, Long>> progress(List<String> ids) {
        return store.progress(ids);
    }

    @GET
    @Path("campaigns/{id}/settled")
    public Set<String> settled(
            @PathParam("id") String id, @QueryParam("model") String model, @QueryParam("look") int look) {
        return Interim.settledCells(store.trials(id), model, look)
                .orElseThrow(() -> new HttpProblem(
                        409,
                        "The analysis database has lost some of its trials. Cancel the campaign, and run its file with `reuse: "
                                + id + "`, which buys nothing again."));
    }

    @POST
    @Path("yields")
    public Map<String, Map<String, Yield>> yields(List<String> ids) {
        return store.yields(ids);
    }

    @POST
    @Path("audits")
    public Map<String, Long> audit(List<String> ids) {
        return ids.stream().collect(Collectors.toMap(id -> id, store::audit));
    }

    @GET
    @Path("campaigns/{id}/report")
    public Response report(@PathParam("id") String id, UriInfo uri) {
        Query query = new Query(uri.getQueryParameters());
        return send(ReportFormat.of(query).render(reports.of(id, query)));
    }

    @GET
    @Path("campaigns/{id}/comparison")
    public Response comparison(@PathParam("id") String id, UriInfo uri) {
        Query query = new Query(uri.getQueryParameters());
        ReportFormat format = ReportFormat.of(query, Comparer.PARAMETERS);
        List<String> others = query.all(Comparer.WITH);
        others.stream().filter(other -> !other.matches("[\\w-]+")).findFirst().ifPresent(other -> {
            throw new BadInput(new Mistake(Comparer.WITH, other, "is not a campaign's id", null));
        });
        if (Lineups.isWanted(query)) {
            return send(format.render(Lineups.of(
                    Stream.concat(Stream.of(id), others.stream())
                            .distinct()
                            .limit(Lineups.MOST_COLUMNS + 1L)
                            .map(store::trials)
                            .toList(),
                    query)));
        }
        TrialSource first = store.trials(id);
        TrialSource second = store.trials(others.isEmpty() ? id : others.get(0));
        return send(
                PeopleComparer.suits(first, second)
                        ? format.render(PeopleComparer.compare(first, second, query))
                        : format.render(Lineups.ofTwo(first, second, query)));
    }

    @GET
    @Path("campaigns/{id}/observations")
    public Response observations(@PathParam("id") String id, UriInfo uri) {
        return send(Exports.observations(store.trials(id), new Query(uri.getQueryParameters())));
    }

    @GET
    @Path("campaigns/{id}/trials")
    public Response trials(@PathParam("id") String id, UriInfo uri) {
        return send(Exports.trials(store.trials(id), new Query(uri.getQueryParameters())));
    }

    @GET
    @Path("campaigns/{id}/transcript")
    public PackedTranscript transcript(@PathParam("id") String id, UriInfo uri) {
        return Exports.transcript(store.trials(id), new Query(uri.getQueryParameters()))
                .orElseThrow(() -> new HttpProblem(404, "Campaign " + id + " has no such finished trial."));
    }

    @GET
    @Path("campaigns/{id}/census")
    public TrialCensus census(@PathParam("id") String id, UriInfo uri) {
        return TrialCensus.of(store.trials(id), new Query(uri.getQueryParameters()));
    }

    @GET
    @Path("campaigns/{id}/selection")
    public RowTrials selection(@PathParam("id") String id, UriInfo uri) {
        return RowTrials.of(store.trials(id), new Query(uri.getQueryParameters()));
    }

    private static Response send(Download download) {
        StreamingOutput body = download.body()::writeTo;
        return Response.ok(body, download.mediaType()).build();
    }
}
