package org.affectlab.kit.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import org.affectlab.contracts.bundle.CarriedScope;

/** The prompt service's files of a bundle. */
@Path("/internal/bundles")
public interface CarriedMaterialsApi {
    @PUT
    @Path("campaigns/{id}")
    void open(@PathParam("id") String id, CarriedScope scope);

    @DELETE
    @Path("campaigns/{id}")
    void erase(@PathParam("id") String id);

    @GET
    @Path("campaigns/{id}/replies")
    @Produces(MediaType.WILDCARD)
    Response replies(@PathParam("id") String id);

    @GET
    @Path("scopes/{scope}/old-reader")
    @Produces(MediaType.APPLICATION_JSON)
    List<Instant> oldReaderUntil(@PathParam("scope") String scope);

    @GET
    @Path("scopes/{scope}/materials/{hash}")
    @Produces(MediaType.WILDCARD)
    Response content(@PathParam("scope") String scope, @PathParam("hash") String hash);

    @POST
    @Path("scopes/{scope}/materials/{hash}")
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    int putContent(@PathParam("scope") String scope, @PathParam("hash") String hash, byte[] content);

    @GET
    @Path("scopes/{scope}/materials/{hash}/parts")
    @Produces(MediaType.WILDCARD)
    Response parts(@PathParam("scope") String scope, @PathParam("hash") String hash);

    @POST
    @Path("scopes/{scope}/materials/{hash}/parts")
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    int putParts(
            @PathParam("scope") String scope,
            @PathParam("hash") String hash,
            @QueryParam("line") int line,
            byte[] lines);
}
