package org.affectlab.analysis.layout;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.scale.Basis;
import org.affectlab.analysis.table.scale.ItemTable.Line;

record ItemsLayout(Table table, Report report) implements TableLayout {
    private static final int MOST_CORRELATIONS = 12;

    @Override
    public List<Block> overview() {
        List<Line> scales = table.rowsAs(Line.class).stream()
                .filter(row -> row.item() == null)
                .toList();
        Tabular.Builder<Line> grid = new Stubs(report)
                .ofRows(scales)
                .number("n", row -> row.basis().count(row.n()))
                .number("α", row -> Figures.twoPlaces(row.cronbachAlpha()))
                .number("ω", row -> Figures.twoPlaces(row.omega()))
                .text("Left out", row -> Figures.excluded(Objects.requireNonNullElse(row.excluded(), Map.of())))
                .text("Note", row -> Objects.requireNonNullElse(row.note(), ""))
                .group("Correlation with");
        List<String> names = scales.stream().map(Line::measure).distinct().toList();
        if (names.size() <= MOST_CORRELATIONS) {
            names.forEach(other -> grid.number(
                    other,
                    row -> row.correlations() == null
                            ? ""
                            : Figures.twoPlaces(row.correlations().get(other))));
        }
        return scales.stream().anyMatch(row -> row.basis() == Basis.SHEETS && row.cronbachAlpha() != null)
                ? List.of(grid.build(), new Block.Note(Basis.ONE_RESPONDENT))
                : List.of(grid.build());
    }

    @Override
    public List<Block> statistics() {
        List<Line> items = table.rowsAs(Line.class).stream()
                .filter(row -> row.item() != null)
                .toList();
        if (items.isEmpty()) {
            return List.of();
        }
        Tabular.Builder<Line> grid = new Stubs(report)
                .ofRows(items)
                .text("Key", row -> Objects.equals(row.reversed(), true) ? "reversed" : "")
                .number("Mean ± SD", row -> Figures.twoPlaces(row.mean()) + " ± " + Figures.twoPlaces(row.sd()))
                .number("r with the rest", row -> row.note() == null ? Figures.twoPlaces(row.itemTotal()) : row.note())
                .number("α without it", row -> Figures.twoPlaces(row.alphaWithout()))
                .group("Answers");
        items.stream()
                .flatMap(row -> shares(row).keySet().stream())
                .distinct()
                .sorted()
                .forEachOrdered(point -> grid.number(
                        String.valueOf(point),
                        row -> Optional.ofNullable(shares(row).get(point))
                                .map(Figures::percent)
                                .orElse("")));
        return List.of(new Block.Heading(3, "Each item"), grid.build().asStatistics());
    }

    private static Map<Integer, Double> shares(Line row) {
        return Objects.requireNonNullElse(row.shares(), Map.of());
    }

    @Override
    public List<String> legend() {
        return List.of(
                "ω  McDonald's reliability, from one factor. Here a respondent's sheets are averaged and copies count once, so α may differ from that beside the scores. An item's mean is of raw answers.");
    }
}
