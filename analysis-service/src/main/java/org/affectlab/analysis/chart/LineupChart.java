package org.affectlab.analysis.chart;

import java.util.List;
import java.util.Optional;
import org.affectlab.analysis.compare.Lineup;
import org.affectlab.analysis.report.RowNames;

/** One figure across models or dates: of the changes, or of the levels where the study has no control. */
public final class LineupChart {
    private LineupChart() {}

    public static Optional<Drawn> of(Lineup lineup) {
        boolean changes = lineup.rows().stream().anyMatch(Lineup.Line::change);
        List<Lineup.Line> rows =
                lineup.rows().stream().filter(row -> row.change() == changes).toList();
        RowNames names = new RowNames(lineup.labels(), rows);
        List<Mark> marks = rows.stream()
                .map(row -> new Mark(
                        RowNames.join(row.measure(), names.levels(row)),
                        "",
                        lineup.name(row.column()),
                        row.value(),
                        row.interval()))
                .toList();
        String axis = changes ? "Change from the control" : "Mean";
        return Drawn.of(
                "lineup",
                lineup.columns().get(0).id(),
                new Sketch(
                        lineup.title(),
                        axis + ", for each model and date.",
                        "Bars are 95% intervals, not corrected for the number of comparisons.",
                        DotPlot.of(marks, axis, changes ? DotPlot.Scale.DIFFERENCE : DotPlot.Scale.SCORE)),
                lineup.warnings());
    }
}
