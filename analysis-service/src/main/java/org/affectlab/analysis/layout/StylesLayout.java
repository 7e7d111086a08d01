package org.affectlab.analysis.layout;

import java.util.List;
import java.util.Objects;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.scale.StyleTable;
import org.affectlab.analysis.table.scale.StyleTable.Line;

record StylesLayout(Table table, Report report) implements TableLayout {
    private static final Figures POINTS = new Figures(2);

    @Override
    public List<Block> overview() {
        return List.of(new Stubs(report)
                .ofRows(table.rowsAs(Line.class))
                .number("n", row -> row.n() == 0 ? "" : Figures.count(row.n()))
                .number(
                        "Value",
                        row -> row.mean() == null
                                ? ""
                                : StyleTable.IN_POINTS.contains(row.measure())
                                        ? POINTS.signed(row.mean())
                                        : Figures.percent(row.mean()))
                .number("95% CI", row -> ComparisonLayout.interval(row.interval(), POINTS))
                .text("Note", row -> Objects.requireNonNullElse(row.note(), ""))
                .build());
    }

    @Override
    public List<String> legend() {
        return List.of(
                "Response styles are in points of the scale, or in percent of answers or sheets. Acquiescence is agreement with items and their reverses alike; item-position is the change from the first place to the last, and its n counts orders; label-position is the pull towards the last label, whatever it means.");
    }
}
