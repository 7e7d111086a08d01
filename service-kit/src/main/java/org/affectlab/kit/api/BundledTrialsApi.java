package org.affectlab.kit.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** The analysis service's files of a bundle. */
@Path("/internal/bundles/{id}")
public interface BundledTrialsApi {
    @GET
    @Path("trials")
    @Produces(MediaType.WILDCARD)
    Response trials(@PathParam("id") String id, @QueryParam("itemText") boolean itemText);

    @GET
    @Path("report")
    @Produces(MediaType.WILDCARD)
    Response report(
            @PathParam("id") String id, @QueryParam("format") String format, @QueryParam("itemText") boolean itemText);

    @POST
    @Path("trials")
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    int save(@PathParam("id") String id, @QueryParam("line") long line, byte[] lines);
}
