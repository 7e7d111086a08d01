package org.affectlab.kit.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.util.List;
import org.affectlab.contracts.design.ImportedAnswers;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.material.MaterialPreview;

/** The prompt service's materials and importers. An upload's options are the user's query. */
@Path("/internal")
public interface ImportsApi {
    @GET
    @Path("materials")
    @Produces(MediaType.APPLICATION_JSON)
    List<MaterialInfo> materials(@QueryParam("all") boolean all);

    @GET
    @Path("materials/kinds")
    @Produces(MediaType.APPLICATION_JSON)
    List<String> kinds();

    @POST
    @Path("materials")
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    List<MaterialInfo> importMaterials(@Context UriInfo query, InputStream body);

    @POST
    @Path("materials/preview")
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    List<MaterialPreview> preview(@Context UriInfo query, InputStream body);

    @GET
    @Path("materials/export")
    @Produces(MediaType.WILDCARD)
    Response export(@Context UriInfo query);

    @POST
    @Path("materials/retire")
    @Produces(MediaType.APPLICATION_JSON)
    List<MaterialInfo> retire(@Context UriInfo query);

    @POST
    @Path("imports")
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    ImportedAnswers importAnswers(@Context UriInfo query, InputStream body);
}
