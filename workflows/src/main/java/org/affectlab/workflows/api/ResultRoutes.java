package org.affectlab.workflows.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.function.Supplier;
import org.affectlab.contracts.input.ProblemDetails;
import org.affectlab.kit.api.FiguresApi;
import org.affectlab.kit.api.ResultsApi;
import org.affectlab.kit.http.Peers;
import org.affectlab.workflows.campaign.CampaignStore;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Streams what the analysis service makes of a campaign. */
@Path("/api/v1/campaigns")
@Tag(name = "Results")
@APIResponse(
        responseCode = "default",
        description = "A problem",
        content =
                @Content(
                        mediaType = ProblemDetails.MEDIA_TYPE,
                        schema = @Schema(implementation = ProblemDetails.class)))
public class ResultRoutes {
    private final CampaignStore store;
    private final ResultsApi results = Peers.ANALYSIS.slow(ResultsApi.class);
    private final FiguresApi figures = Peers.ANALYSIS.slow(FiguresApi.class);

    ResultRoutes(CampaignStore store) {
        this.store = store;
    }

    @GET
    @Path("{id}/report")
    @Operation(summary = "The report; marked partial until every trial is in")
    @Parameter(
            name = "format",
            in = ParameterIn.QUERY,
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            defaultValue = "json",
                            enumeration = {"json", "text", "markdown", "html", "latex", "csv"}))
    @Parameter(
            name = "alpha",
            in = ParameterIn.QUERY,
            description = "Re-analyses at this level, and marks the report as a departure from the plan",
            schema = @Schema(type = SchemaType.NUMBER, minimum = "0.000001", maximum = "0.5"))
    @Parameter(
            name = "correction",
            in = ParameterIn.QUERY,
            description = "Lets corrected p-values decide the arrows, which is a departure too",
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            defaultValue = "none",
                            enumeration = {"none", "holm", "bh"}))
    @APIResponse(
            responseCode = "200",
            description = "The report",
            content = {
                @Content(mediaType = "application/json"),
                @Content(mediaType = "text/plain"),
                @Content(mediaType = "text/markdown"),
                @Content(mediaType = "text/html"),
                @Content(mediaType = "text/x-tex"),
                @Content(mediaType = "text/csv")
            })
    public Response report(String id, UriInfo uri) {
        return relay(id, () -> results.report(id, uri));
    }

    @GET
    @Path("{id}/comparison")
    @Operation(
            summary = "Another campaign, or another model of this one, tested against this",
            description = "Takes the report's format, alpha and correction. The correction is holm unless given.")
    @Parameter(
            name = "with",
            in = ParameterIn.QUERY,
            description = "The id of B; this campaign if absent. Given more than once, it asks for a lineup",
            schema = @Schema(type = SchemaType.STRING))
    @Parameter(
            name = "lineup",
            in = ParameterIn.QUERY,
            description = "Every model side by side, each against the first",
            schema = @Schema(type = SchemaType.BOOLEAN))
    @Parameter(name = "model", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING))
    @Parameter(name = "withModel", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING))
    @APIResponse(
            responseCode = "200",
            description = "The comparison",
            content = {
                @Content(mediaType = "application/json"),
                @Content(mediaType = "text/plain"),
                @Content(mediaType = "text/markdown"),
                @Content(mediaType = "text/html"),
                @Content(mediaType = "text/x-tex"),
                @Content(mediaType = "text/csv")
            })
    public Response comparison(String id, UriInfo uri) {
        return relay(id, () -> results.comparison(id, uri));
    }

    @GET
    @Path("{id}/figures")
    @Operation(summary = "The id, table, title and description of each of the report's figures")
    @APIResponse(responseCode = "200", description = "The figures", content = @Content(mediaType = "application/json"))
    public Response figures(String id, UriInfo uri) {
        return relay(id, () -> figures.list(id, uri));
    }

    @GET
    @Path("{id}/figures/{figure:[a-z0-9-]+}")
    @Operation(summary = "One figure as SVG or PDF. Takes the report's alpha and correction")
    @Parameter(
            name = "format",
            in = ParameterIn.QUERY,
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            defaultValue = "svg",
                            enumeration = {"svg", "pdf"}))
    @APIResponse(
            responseCode = "200",
            description = "The figure",
            content = {@Content(mediaType = "image/svg+xml"), @Content(mediaType = "application/pdf")})
    public Response figure(String id, String figure, UriInfo uri) {
        // A browser treats an SVG that is opened by itself as a page of this origin.
        return Response.fromResponse(relay(id, () -> figures.draw(id, figure, uri)))
                .header("Content-Security-Policy", "default-src 'none'; sandbox")
                .build();
    }

    @GET
    @Path("{id}/observations")
    @Operation(summary = "Tidy rows, one for each result of each trial; or, as `wide`, one row a trial")
    @Parameter(
            name = "format",
            in = ParameterIn.QUERY,
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            defaultValue = "csv",
                            enumeration = {"csv", "xlsx", "wide", "codebook", "json", "wide-json", "codebook-json"}))
    @APIResponse(
            responseCode = "200",
            description = "The observations",
            content = {
                @Content(mediaType = "text/csv"),
                @Content(mediaType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
                @Content(mediaType = "application/json")
            })
    public Response observations(String id, UriInfo uri) {
        return relay(id, () -> results.observations(id, uri));
    }

    @GET
    @Path("{id}/trials")
    @Operation(
            summary = "Every trial with its transcript, or in another tool's layout",
            description = "Also filters by `status` and by any factor's name. `jsonl` and `results`, which has no"
                    + " transcripts, page with `offset` and `limit`.")
    @Parameter(
            name = "format",
            in = ParameterIn.QUERY,
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            defaultValue = "jsonl",
                            enumeration = {"jsonl", "emotionbench", "psychobench", "results"}))
    @Parameter(name = "model", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING))
    @APIResponse(
            responseCode = "200",
            description = "The trials",
            content = {@Content(mediaType = "application/x-ndjson"), @Content(mediaType = "text/csv")})
    public Response trials(String id, UriInfo uri) {
        return relay(id, () -> results.trials(id, uri));
    }

    @GET
    @Path("{id}/transcript")
    @Operation(summary = "One trial's transcript, packed: a request points to the messages that it repeats")
    @Parameter(name = "model", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING))
    @Parameter(name = "trial", in = ParameterIn.QUERY, required = true, schema = @Schema(type = SchemaType.INTEGER))
    @APIResponse(responseCode = "200", description = "The calls", content = @Content(mediaType = "application/json"))
    public Response transcript(String id, UriInfo uri) {
        return relay(id, () -> results.transcript(id, uri));
    }

    @GET
    @Path("{id}/census")
    @Operation(summary = "How many trials the filters of `trials` select, and every factor's levels")
    @APIResponse(
            responseCode = "200",
            description = "The count and the levels",
            content = @Content(mediaType = "application/json"))
    public Response census(String id, UriInfo uri) {
        return relay(id, () -> results.census(id, uri));
    }

    @GET
    @Path("{id}/selection")
    @Operation(
            summary = "The filters that select the trials behind a row of the report",
            description = "Give each entry of the row's `where` as `where.NAME=LEVEL`.")
    @Parameter(name = "table", in = ParameterIn.QUERY, required = true, schema = @Schema(type = SchemaType.STRING))
    @APIResponse(responseCode = "200", description = "The filters", content = @Content(mediaType = "application/json"))
    public Response selection(String id, UriInfo uri) {
        return relay(id, () -> results.selection(id, uri));
    }

    private Response relay(String id, Supplier<Response> document) {
        store.get(id);
        return Downloads.relay(document.get());
    }
}
