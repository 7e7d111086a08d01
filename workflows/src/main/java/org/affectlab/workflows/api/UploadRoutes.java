package org.affectlab.workflows.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.ProblemDetails;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.workflows.bundle.BundleImport;
import org.affectlab.workflows.campaign.Statuses;
import org.affectlab.workflows.peer.PromptService;
import org.affectlab.workflows.submission.Imports;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;

/** The body of an upload is the file itself. {@code file} is its name, never a place to read from. */
@Path("/api/v1")
@Tag(name = "Materials and imports")
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
@APIResponse(
        responseCode = "default",
        description = "A problem",
        content =
                @Content(
                        mediaType = ProblemDetails.MEDIA_TYPE,
                        schema = @Schema(implementation = ProblemDetails.class)))
public class UploadRoutes {
    private final PromptService prompts;
    private final Imports imports;
    private final BundleImport bundles;
    private final Statuses statuses;

    UploadRoutes(PromptService prompts, Imports imports, BundleImport bundles, Statuses statuses) {
        this.bundles = bundles;
        this.prompts = prompts;
        this.imports = imports;
        this.statuses = statuses;
    }

    @GET
    @Path("materials")
    @Operation(summary = "List built-in and imported materials; with `all`, the retired ones too")
    @APIResponse(responseCode = "200", description = "The materials")
    public List<MaterialInfo> materials(@RestQuery boolean all) {
        return prompts.imports().materials(all);
    }

    @POST
    @Path("materials")
    @ResponseStatus(201)
    @Operation(
            summary = "Import the materials in a file, or in a zip of a folder",
            description =
                    "A dataset also takes `preset`, `textColumn`, `labelColumn`, `labels` and `noHeader`. `as` says what kind the file is, and is needed unless its header fits exactly one.")
    @Parameter(
            name = "file",
            in = ParameterIn.QUERY,
            description = "The file's name",
            schema = @Schema(type = SchemaType.STRING))
    @Parameter(
            name = "name",
            in = ParameterIn.QUERY,
            description = "What to call the material",
            schema = @Schema(type = SchemaType.STRING))
    @Parameter(
            name = "encoding",
            in = ParameterIn.QUERY,
            schema = @Schema(type = SchemaType.STRING, defaultValue = "UTF-8"))
    @APIResponse(
            responseCode = "201",
            description = "What was imported",
            content = @Content(schema = @Schema(type = SchemaType.ARRAY, implementation = MaterialInfo.class)))
    public List<MaterialInfo> importMaterials(UriInfo uri, InputStream content) {
        return prompts.imports().importMaterials(uri, content);
    }

    @POST
    @Path("imports")
    @ResponseStatus(201)
    @Operation(summary = "Turn a bundle, or another tool's raw answers, into a finished campaign")
    @Parameter(
            name = "instrument",
            in = ParameterIn.QUERY,
            description = "Needed unless the file's name gives it",
            schema = @Schema(type = SchemaType.STRING))
    @Parameter(
            name = "model",
            in = ParameterIn.QUERY,
            description = "Who answered",
            schema = @Schema(type = SchemaType.STRING))
    @Parameter(
            name = "encoding",
            in = ParameterIn.QUERY,
            schema = @Schema(type = SchemaType.STRING, defaultValue = "UTF-8"))
    @APIResponse(
            responseCode = "201",
            description = "The campaign",
            content = @Content(schema = @Schema(implementation = CampaignStatus.class)))
    public RestResponse<CampaignStatus> importAnswers(
            @RestQuery @DefaultValue("upload") String file, UriInfo uri, InputStream content) throws IOException {
        // A zip's directory is at its end.
        java.nio.file.Path upload = Files.createTempFile("affectlab-import", null);
        try {
            try (OutputStream out = Files.newOutputStream(upload)) {
                content.transferTo(out);
            }
            return CampaignRoutes.created(statuses.of(importFile(file, uri, upload)));
        } finally {
            Files.deleteIfExists(upload);
        }
    }

    private String importFile(String file, UriInfo uri, java.nio.file.Path upload) throws IOException {
        if (!BundleImport.isMeantAsOne(upload)) {
            try (InputStream content = Files.newInputStream(upload)) {
                return imports.importAnswers(file, uri, content);
            }
        }
        uri.getQueryParameters().forEach((option, values) -> {
            if (!option.equals("file") && !String.join("", values).isBlank()) {
                throw new BadInput(option, "does not apply to a bundle, which is imported as it is");
            }
        });
        return bundles.unpack(upload, file);
    }
}
