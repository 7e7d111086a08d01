package org.affectlab.analysis.service;

import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.affectlab.analysis.chart.Chart;
import org.affectlab.analysis.chart.Charts;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.render.FigurePdf;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.kit.api.FiguresApi;
import org.affectlab.kit.http.HttpProblem;

public class FigureResource implements FiguresApi {
    private final Reports reports;

    FigureResource(Reports reports) {
        this.reports = reports;
    }

    @Override
    public Response list(String id, UriInfo uri) {
        Query query = new Query(uri.getQueryParameters());
        query.allowOnly(List.of(Criterion.ALPHA, Criterion.CORRECTION));
        return Response.ok(Charts.of(reports.of(id, query)), MediaType.APPLICATION_JSON)
                .build();
    }

    @Override
    public Response draw(String id, String figure, UriInfo uri) {
        Query query = new Query(uri.getQueryParameters());
        query.allowOnly(List.of(Query.FORMAT, Criterion.ALPHA, Criterion.CORRECTION));
        boolean asPdf = query.choice(Query.FORMAT, List.of("svg", "pdf")).equals("pdf");
        List<Chart> charts = Charts.of(reports.of(id, query));
        Chart chart = charts.stream()
                .filter(known -> known.id().equals(figure))
                .findFirst()
                .orElseThrow(() -> new HttpProblem(
                        404,
                        "Campaign " + id + " has no figure " + figure + ". It has "
                                + (charts.isEmpty()
                                        ? "none"
                                        : String.join(
                                                ", ",
                                                charts.stream().map(Chart::id).toList()))
                                + "."));
        return asPdf
                ? Response.ok(pdf(chart.svg()), FigurePdf.MEDIA_TYPE).build()
                : Response.ok(chart.svg(), "image/svg+xml; charset=utf-8").build();
    }

    /** These errors are how Java says that the machine has no fonts. Asking again cannot help, hence the 501. */
    private static byte[] pdf(String svg) {
        try {
            return FigurePdf.of(svg);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (LinkageError | InternalError noFonts) {
            HttpProblem problem = new HttpProblem(
                    501,
                    "A PDF figure needs fontconfig and a font where the analysis service runs. Install them and restart it.");
            problem.initCause(noFonts);
            throw problem;
        }
    }
}
