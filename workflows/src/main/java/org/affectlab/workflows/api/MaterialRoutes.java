package org.affectlab.workflows.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.affectlab.contracts.input.ProblemDetails;
import org.affectlab.contracts.material.InstrumentTemplate;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.material.MaterialPreview;
import org.affectlab.workflows.peer.PromptService;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;

/** Looking after materials. {@link UploadRoutes} lists and imports them. */
@Path("/api/v1")
@Tag(name = "Materials and imports")
@Produces(MediaType.APPLICATION_JSON)
@APIResponse(
        responseCode = "default",
        description = "A problem",
        content =
                @Content(
                        mediaType = ProblemDetails.MEDIA_TYPE,
                        schema = @Schema(implementation = ProblemDetails.class)))
public class MaterialRoutes {
    private final PromptService prompts;

    MaterialRoutes(PromptService prompts) {
        this.prompts = prompts;
    }

    @GET
    @Path("materials/kinds")
    @Operation(summary = "The kinds that `as` takes")
    @APIResponse(responseCode = "200", description = "The kinds")
    public List<String> kinds() {
        return prompts.imports().kinds();
    }

    @GET
    @Path("materials/template")
    @Produces(MediaType.TEXT_PLAIN)
    @Operation(summary = "An instrument to start from, as `yaml` or `csv`")
    @APIResponse(responseCode = "200", description = "The file")
    public String template(@RestQuery @DefaultValue("yaml") String format) {
        return new String(InstrumentTemplate.bytes(format), StandardCharsets.UTF_8);
    }

    @POST
    @Path("materials/preview")
    @Consumes(MediaType.WILDCARD)
    @Operation(
            summary = "Show what an import would store, and store nothing",
            description = "Takes the import's options.")
    @APIResponse(responseCode = "200", description = "What was understood")
    public List<MaterialPreview> preview(UriInfo uri, InputStream content) {
        return prompts.imports().preview(uri, content);
    }

    @GET
    @Path("materials/export")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "A material as a file")
    @Parameter(name = "name", in = ParameterIn.QUERY, required = true, schema = @Schema(type = SchemaType.STRING))
    @Parameter(name = "as", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING))
    @APIResponse(responseCode = "200", description = "The file")
    public Response exportMaterial(UriInfo uri) {
        return Downloads.relay(prompts.imports().export(uri));
    }

    @POST
    @Path("materials/retire")
    @Operation(summary = "Retire one import, or all of a name. Campaigns that pinned one keep it")
    @Parameter(name = "name", in = ParameterIn.QUERY, required = true, schema = @Schema(type = SchemaType.STRING))
    @Parameter(name = "as", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING))
    @APIResponse(responseCode = "200", description = "The retired versions")
    public List<MaterialInfo> retire(UriInfo uri) {
        return prompts.imports().retire(uri);
    }
}
