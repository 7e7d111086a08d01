package org.affectlab.analysis.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.report.RowNames;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.scale.Basis;
import org.affectlab.analysis.table.scale.FactorTable;
import org.affectlab.analysis.table.scale.FactorTable.Line;

/** The scree and the loadings, with a panel for each model and condition that has them. */
record FactorSketches(Report report, Table table) {
    private static final int MOST_COMPONENTS = 20;

    List<Sketch> sketches() {
        List<Line> rows = table.rowsAs(Line.class);
        List<Line> fitted = rows.stream().filter(row -> row.fit() != null).toList();
        if (fitted.isEmpty()) {
            return List.of();
        }
        RowNames names = new RowNames(report.labels(), fitted);
        List<Mark> scree = new ArrayList<>();
        List<Mark> loadings = new ArrayList<>();
        for (Line row : rows) {
            String panel = RowNames.join(report.models().size() == 1 ? "" : row.model(), names.levels(row));
            FactorTable.Component component = row.component();
            if (component != null && component.number() <= MOST_COMPONENTS) {
                scree.add(
                        new Mark(panel, "Observed", String.valueOf(component.number()), component.eigenvalue(), null));
                scree.add(new Mark(panel, "Chance", String.valueOf(component.number()), component.chance(), null));
            }
            FactorTable.Item item = row.item();
            if (item != null) {
                String place = item.subscale() + " " + item.number() + (item.reversed() ? " (R)" : "");
                item.loadings()
                        .forEach((factor, loading) -> loadings.add(
                                new Mark(panel, factor, place, loading, null, Numerals.fixed(loading, 2))));
            }
        }
        loadings.sort(Comparator.comparing(mark -> mark.place().replaceFirst(" \\d+( \\(R\\))?$", "")));
        String caveat = fitted.stream().anyMatch(row -> row.basis() == Basis.SHEETS) ? " " + Basis.ONE_RESPONDENT : "";
        return List.of(
                new Sketch(
                        table.title() + ", scree",
                        "The first eigenvalues of the items' correlations.",
                        "Chance is the 95th percentile among unrelated items." + caveat,
                        LinePlot.of(scree, "Component", "Eigenvalue", "")),
                new Sketch(
                        table.title() + ", loadings",
                        "Each item's loading on each exploratory factor.",
                        "Oblimin pattern of raw answers. (R) marks a reversed item." + caveat,
                        HeatMap.compact(loadings, "Loading")));
    }
}
