package org.affectlab.kit.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;

/** A report's figures, from the analysis service. */
@Path("/internal")
public interface FiguresApi {
    @GET
    @Path("campaigns/{id}/figures")
    @Produces(MediaType.WILDCARD)
    Response list(@PathParam("id") String id, @Context UriInfo uri);

    @GET
    @Path("campaigns/{id}/figures/{figure}")
    @Produces(MediaType.WILDCARD)
    Response draw(@PathParam("id") String id, @PathParam("figure") String figure, @Context UriInfo uri);
}
