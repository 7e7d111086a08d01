package org.affectlab.kit.api;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.affectlab.contracts.campaign.FrozenCampaign;

/** The campaigns whose trials the prompt service runs. */
@Path("/internal/campaigns")
public interface AssignmentsApi {
    @PUT
    @Path("{id}")
    void register(@PathParam("id") String id, FrozenCampaign campaign);

    @DELETE
    @Path("{id}")
    void delete(@PathParam("id") String id);
}
