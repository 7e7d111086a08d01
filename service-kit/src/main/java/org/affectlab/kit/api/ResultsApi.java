package org.affectlab.kit.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;

/** What the analysis service makes of a campaign. Each route takes the user's query as it is. */
@Path("/internal")
public interface ResultsApi {
    @GET
    @Path("campaigns/{id}/report")
    @Produces(MediaType.WILDCARD)
    Response report(@PathParam("id") String id, @Context UriInfo uri);

    @GET
    @Path("campaigns/{id}/comparison")
    @Produces(MediaType.WILDCARD)
    Response comparison(@PathParam("id") String id, @Context UriInfo uri);

    @GET
    @Path("campaigns/{id}/observations")
    @Produces(MediaType.WILDCARD)
    Response observations(@PathParam("id") String id, @Context UriInfo uri);

    @GET
    @Path("campaigns/{id}/trials")
    @Produces(MediaType.WILDCARD)
    Response trials(@PathParam("id") String id, @Context UriInfo uri);

    @GET
    @Path("campaigns/{id}/transcript")
    @Produces(MediaType.WILDCARD)
    Response transcript(@PathParam("id") String id, @Context UriInfo uri);

    @GET
    @Path("campaigns/{id}/census")
    @Produces(MediaType.WILDCARD)
    Response census(@PathParam("id") String id, @Context UriInfo uri);

    @GET
    @Path("campaigns/{id}/selection")
    @Produces(MediaType.WILDCARD)
    Response selection(@PathParam("id") String id, @Context UriInfo uri);
}
