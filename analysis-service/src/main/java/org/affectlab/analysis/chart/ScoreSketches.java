package org.affectlab.analysis.chart;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.affectlab.analysis.chart.DotPlot.Scale;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.report.RowNames;
import org.affectlab.analysis.statistics.Difference.Interval;
import org.affectlab.analysis.statistics.Share;
import org.affectlab.analysis.table.ClassificationTable;
import org.affectlab.analysis.table.Group;
import org.affectlab.analysis.table.Metric;
import org.affectlab.analysis.table.NormsTable;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.SharesTable;
import org.affectlab.analysis.table.SummaryTable.Summary;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.TableKind;
import org.affectlab.analysis.table.VarianceTable;
import org.jspecify.annotations.Nullable;

/** Figures of the tables that give levels: scores, shares and accuracies. */
record ScoreSketches(Report report, Table table) {
    /** The metrics that are drawn, and their names in a figure. */
    static final Map<String, String> METRICS = Map.of(
            Metric.PARSED.word(), "Replies parsed",
            Metric.ACCURACY.word(), "Accuracy",
            Metric.UAR.word(), "Unweighted average recall");

    private static final String SD_BARS = "Bars reach one standard deviation either side of the mean.";
    private static final List<String> CROSSED = List.of("opponent", "emotion");
    private static final int MOST_WORDS_ACROSS = 5;

    List<Sketch> norms() {
        List<NormsTable.Line> rows = table.rowsAs(NormsTable.Line.class);
        RowNames names = new RowNames(report.labels(), rows);
        List<String> factors = names.factors().stream()
                .filter(factor -> !factor.equals(NormsTable.NORM))
                .toList();
        List<Mark> norms = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (NormsTable.Line row : rows) {
            String panel = names.levels(row, factors);
            Group own = row.comparison().group();
            Group people = row.comparison().reference();
            marks.add(new Mark(panel, row.model(), row.measure(), own.mean(), spread(own)));
            norms.add(new Mark(
                    panel,
                    "People: " + row.where().get(NormsTable.NORM),
                    row.measure(),
                    people.mean(),
                    row.sdIsUpperBound() ? null : spread(people)));
        }
        return List.of(new Sketch(
                table.title(),
                "The mean score on each subscale, beside the human norms.",
                SD_BARS
                        + (rows.stream().anyMatch(NormsTable.Line::sdIsUpperBound)
                                ? " A norm without a bar has no known standard deviation."
                                : ""),
                DotPlot.beside(norms, marks.stream().distinct().toList(), "Score", Scale.SCORE)));
    }

    /** Only for scores that no contrast or norm shows already. */
    List<Sketch> summary() {
        List<Summary> rows = table.rowsAs(Summary.class);
        Set<String> compared = report.tables().stream()
                .filter(other -> other.kind() == TableKind.CONTRAST || other.kind() == TableKind.NORMS)
                .flatMap(other -> other.rows().stream())
                .map(Row::measure)
                .collect(Collectors.toSet());
        if (rows.size() < 2 || rows.stream().map(Row::measure).allMatch(compared::contains)) {
            return List.of();
        }
        RowNames names = new RowNames(report.labels(), rows);
        boolean profile = names.factors().isEmpty();
        List<Mark> marks = rows.stream()
                .map(row -> new Mark(
                        profile ? "" : row.measure(),
                        row.model(),
                        profile ? row.measure() : names.levels(row),
                        row.group().mean(),
                        spread(row.group())))
                .toList();
        return List.of(new Sketch(
                table.title(), "The mean of each measure.", SD_BARS, DotPlot.of(marks, "Mean", Scale.SCORE)));
    }

    /** Figure 3 of Mozikov et al. (2024). */
    List<Sketch> byOpponent() {
        List<Summary> rows = table.rowsAs(Summary.class);
        if (!rows.stream()
                .allMatch(row -> row.where().keySet().containsAll(CROSSED)
                        && row.measure().equals(rows.get(0).measure()))) {
            return List.of();
        }
        RowNames names = new RowNames(report.labels(), rows);
        List<String> apart = names.factors().stream()
                .filter(factor -> !CROSSED.contains(factor))
                .toList();
        List<Mark> marks = rows.stream()
                .map(row -> new Mark(
                        RowNames.join(report.models().size() == 1 ? "" : row.model(), names.levels(row, apart)),
                        names.levels(row, CROSSED.subList(1, 2)),
                        names.levels(row, CROSSED.subList(0, 1)),
                        row.group().mean(),
                        null,
                        row.group().mean() == null
                                ? "no data"
                                : Numerals.fixed(row.group().mean(), 1)))
                .toList();
        return List.of(new Sketch(
                table.title(),
                "A heat map of " + rows.get(0).measure() + ", by opponent and emotion.",
                "A cell gives the mean over its games, and is not tested.",
                HeatMap.ofLevels(marks, "Mean")));
    }

    private static @Nullable Interval spread(Group group) {
        return group.mean() == null || group.sd() == null
                ? null
                : new Interval(group.mean() - group.sd(), group.mean() + group.sd());
    }

    List<Sketch> shares() {
        List<SharesTable.Line> rows = table.rowsAs(SharesTable.Line.class);
        RowNames names = new RowNames(report.labels(), rows);
        boolean wordsAcross = !names.factors().isEmpty()
                && rows.stream().map(SharesTable.Line::word).distinct().count() <= MOST_WORDS_ACROSS;
        List<Mark> marks = rows.stream()
                .map(row -> new Mark(
                                wordsAcross ? row.word() : names.levels(row),
                                row.model(),
                                wordsAcross ? names.levels(row) : row.word(),
                                row.frequency().share(),
                                row.frequency().interval())
                        .inPercent())
                .toList();
        return List.of(new Sketch(
                table.title(),
                "The share of trials with each " + rows.get(0).measure() + ".",
                "Lines are Wilson's 95% intervals.",
                DotPlot.of(marks, "Share of trials (%)", Scale.PERCENT)));
    }

    List<Sketch> variance() {
        List<Mark> marks = table.rowsAs(VarianceTable.Line.class).stream()
                .map(row -> new Mark(
                                row.measure(),
                                row.model(),
                                requireNonNull(row.where().get(VarianceTable.SOURCE)),
                                row.term().share(),
                                null)
                        .inPercent())
                .toList();
        return List.of(new Sketch(
                table.title(),
                "The share of each score's variance that each factor explains beyond the others.",
                "The residual holds interactions and chance.",
                DotPlot.of(marks, "Share of variance (η², %)", Scale.PERCENT)));
    }

    List<Sketch> classification() {
        List<ClassificationTable.Line> rows = table.rowsAs(ClassificationTable.Line.class);
        RowNames names = new RowNames(report.labels(), rows);
        List<Mark> published = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (ClassificationTable.Line row : rows) {
            String panel = METRICS.get(row.measure());
            if (panel == null) {
                continue;
            }
            String place = names.levels(row, row.levels().keySet());
            marks.add(new Mark(panel, row.model(), place, row.group().mean(), wilson(row)).inPercent());
            ClassificationTable.Cited cited = row.published();
            if (cited != null && cited.mean() != null) {
                published.add(new Mark(panel, "Published: " + cited.model(), place, cited.mean(), null).inPercent());
            }
        }
        return List.of(new Sketch(
                table.title(),
                "The share of replies parsed, the accuracy and the unweighted average recall with each prompt.",
                "Accuracy and recall leave out unparsed replies. Bars are Wilson's 95% intervals of one score, and"
                        + " do not show the paired test between prompts.",
                DotPlot.beside(published, marks, "Percent", Scale.SCORE)));
    }

    /** A mean of recalls is no binomial share, so it has none. */
    private static @Nullable Interval wilson(ClassificationTable.Line row) {
        long hits = row.classes().values().stream()
                .mapToLong(ClassificationTable.Count::hits)
                .sum();
        return row.measure().equals(Metric.UAR.word())
                ? null
                : Share.of(hits, row.group().n()).interval();
    }
}
