package org.affectlab.kit.api;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.transcript.PackedTrial;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.Yield;

/** The analysis service's campaigns and trials. */
@Path("/internal")
public interface TrialsApi {
    @PUT
    @Path("campaigns/{id}")
    void register(@PathParam("id") String id, FrozenCampaign campaign);

    @PUT
    @Path("campaigns/{id}/trials")
    void save(@PathParam("id") String id, List<Trial> trials);

    /** A route of its own, since a release that knew no packed form would ignore it and store empty transcripts. */
    @PUT
    @Path("campaigns/{id}/packed-trials")
    void savePacked(@PathParam("id") String id, List<PackedTrial> trials);

    @DELETE
    @Path("campaigns/{id}")
    void delete(@PathParam("id") String id);

    @GET
    @Path("campaigns/{id}/settled")
    Set<String> settled(@PathParam("id") String id, @QueryParam("model") String model, @QueryParam("look") int look);

    /** Stored trials by campaign and status. */
    @POST
    @Path("progress")
    Map<String, Map<String, Long>> progress(List<String> ids);

    /** By campaign and model. */
    @POST
    @Path("yields")
    Map<String, Map<String, Yield>> yields(List<String> ids);

    /** How many trials are really stored. Afterwards {@link #progress} agrees. */
    @POST
    @Path("audits")
    Map<String, Long> audit(List<String> ids);
}
