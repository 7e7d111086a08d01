package org.affectlab.kit.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;

/** Enters a bundle's replies in the gateway's ledger. */
@Path("/internal/accounts/{id}/carried-replies")
public interface CarriedRepliesApi {
    @POST
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    int enter(
            @PathParam("id") String id, @QueryParam("scope") String scope, @QueryParam("line") long line, byte[] lines);
}
