package org.affectlab.analysis.render;

import com.fasterxml.jackson.core.JsonGenerator;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.compare.Lineup;
import org.affectlab.analysis.layout.Block;
import org.affectlab.analysis.layout.ComparisonLayout;
import org.affectlab.analysis.layout.LineupLayout;
import org.affectlab.analysis.layout.PeopleLayout;
import org.affectlab.analysis.layout.ReportLayout;
import org.affectlab.analysis.layout.ReportLayout.Depth;
import org.affectlab.analysis.layout.Tabular;
import org.affectlab.analysis.output.Csv;
import org.affectlab.analysis.output.Download;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.people.PeopleComparison;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.report.Report;
import org.affectlab.contracts.json.Json;

/** The first is the default. */
public enum ReportFormat {
    JSON,
    TEXT,
    MARKDOWN,
    HTML,
    LATEX,
    CSV;

    public static ReportFormat of(Query query) {
        return of(query, List.of());
    }

    /** Refuses a parameter that is neither a report's nor among the {@code others}. */
    public static ReportFormat of(Query query, List<String> others) {
        query.allowOnly(Stream.concat(Stream.of(Query.FORMAT, Criterion.ALPHA, Criterion.CORRECTION), others.stream())
                .toList());
        List<String> names = Arrays.stream(values())
                .map(format -> format.name().toLowerCase(Locale.ROOT))
                .toList();
        return valueOf(query.choice(Query.FORMAT, names).toUpperCase(Locale.ROOT));
    }

    public Download render(Report report) {
        return render(report, depth -> ReportLayout.of(report, depth), () -> new ReportCsv(report));
    }

    public Download render(CampaignComparison comparison) {
        return render(
                comparison, depth -> new ComparisonLayout(comparison, depth).blocks(), () -> new ReportCsv(comparison));
    }

    public Download render(PeopleComparison comparison) {
        return render(
                comparison, depth -> new PeopleLayout(comparison, depth).blocks(), () -> new ReportCsv(comparison));
    }

    public Download render(Lineup lineup) {
        return render(lineup, depth -> new LineupLayout(lineup, depth).blocks(), () -> new ReportCsv(lineup));
    }

    private Download render(Object document, Function<Depth, List<Block>> blocks, Supplier<ReportCsv> csv) {
        Function<Depth, List<Block>> layout = blocks.andThen(Tabular::withOmissionsNoted);
        return switch (this) {
            case JSON ->
                new Download("application/json", out -> {
                    Json.MAPPER
                            .writerWithDefaultPrettyPrinter()
                            .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                            .writeValue(out, document);
                    out.write('\n');
                });
            case TEXT -> text("text/plain", new TextRenderer().render(layout.apply(Depth.OVERVIEW)));
            case MARKDOWN -> text("text/markdown", new MarkdownRenderer().render(layout.apply(Depth.FULL)));
            case HTML -> text("text/html", new HtmlRenderer().render(layout.apply(Depth.ILLUSTRATED)));
            case LATEX -> text("text/x-tex", new LatexRenderer().render(layout.apply(Depth.CAPTIONED)));
            case CSV -> Download.text(Csv.MEDIA_TYPE, out -> csv.get().write(new Csv(out)));
        };
    }

    private static Download text(String mediaType, String text) {
        return Download.text(mediaType, out -> out.write(text));
    }
}
