package org.affectlab.analysis.service;

import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.Comparer;
import org.affectlab.analysis.export.Exports;
import org.affectlab.analysis.export.RowTrials;
import org.affectlab.analysis.export.TrialCensus;
import org.affectlab.analysis.lineup.Lineups;
import org.affectlab.analysis.output.Download;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.people.PeopleComparer;
import org.affectlab.analysis.render.ReportFormat;
import org.affectlab.analysis.store.CampaignStore;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.kit.api.ResultsApi;
import org.affectlab.kit.http.HttpProblem;

public class ResultsResource implements ResultsApi {
    private final CampaignStore store;
    private final Reports reports;

    ResultsResource(CampaignStore store, Reports reports) {
        this.store = store;
        this.reports = reports;
    }

    @Override
    public Response report(String id, UriInfo uri) {
        Query query = new Query(uri.getQueryParameters());
        return send(ReportFormat.of(query).render(reports.of(id, query)));
    }

    @Override
    public Response comparison(String id, UriInfo uri) {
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

    @Override
    public Response observations(String id, UriInfo uri) {
        return send(Exports.observations(store.trials(id), new Query(uri.getQueryParameters())));
    }

    @Override
    public Response trials(String id, UriInfo uri) {
        return send(Exports.trials(store.trials(id), new Query(uri.getQueryParameters())));
    }

    @Override
    public Response transcript(String id, UriInfo uri) {
        return json(Exports.transcript(store.trials(id), new Query(uri.getQueryParameters()))
                .orElseThrow(() -> new HttpProblem(404, "Campaign " + id + " has no such finished trial.")));
    }

    @Override
    public Response census(String id, UriInfo uri) {
        return json(TrialCensus.of(store.trials(id), new Query(uri.getQueryParameters())));
    }

    @Override
    public Response selection(String id, UriInfo uri) {
        return json(RowTrials.of(store.trials(id), new Query(uri.getQueryParameters())));
    }

    private static Response json(Object document) {
        return Response.ok(document, MediaType.APPLICATION_JSON).build();
    }

    private static Response send(Download download) {
        StreamingOutput body = download.body()::writeTo;
        return Response.ok(body, download.mediaType()).build();
    }
}
