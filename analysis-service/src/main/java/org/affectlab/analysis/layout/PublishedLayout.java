package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.published.PublishedTable;
import org.affectlab.analysis.table.published.PublishedTable.Figure;
import org.affectlab.analysis.table.published.PublishedTable.Line;

/** As the papers print it: a column for each model. */
record PublishedLayout(Table table, Report report) implements TableLayout {
    private static final String FINEST = "by-factor";

    @Override
    public List<Block> overview() {
        List<Line> rows = table.rowsAs(Line.class);
        List<Block> blocks = new ArrayList<>(List.of(grid(row -> !isFinest(row))));
        rows.stream()
                .map(Line::differences)
                .distinct()
                .forEachOrdered(differences -> blocks.add(new Block.Note(
                        differences.isEmpty()
                                ? "No material or setting is known to differ from the paper's."
                                : "≠ Unlike the paper: " + differences + ".")));
        boolean recomputed = rows.stream()
                .flatMap(row -> row.published().values().stream())
                .anyMatch(figure -> Objects.equals(figure.recomputed(), true));
        blocks.add(
                new Block.Note(
                        "Source: " + rows.get(0).citation() + ". "
                                + (recomputed ? "* recomputed from the authors' raw answers. " : "")
                                + rows.get(0).note()
                                + " Nothing is tested against these figures. The tables named here have your own n, intervals and caveats."));
        return blocks;
    }

    @Override
    public List<Block> statistics() {
        return table.rowsAs(Line.class).stream().anyMatch(PublishedLayout::isFinest)
                ? List.of(
                        new Block.Heading(3, "By factor"),
                        grid(PublishedLayout::isFinest).asStatistics())
                : List.of();
    }

    private static boolean isFinest(Line row) {
        return FINEST.equals(row.where().get(PublishedTable.TABLE));
    }

    private Tabular grid(Predicate<Line> wanted) {
        List<Line> all = table.rowsAs(Line.class).stream().filter(wanted).toList();
        List<List<Line>> cells = List.copyOf(all.stream()
                .collect(Collectors.groupingBy(
                        row -> List.of(row.levels(), row.measure()), LinkedHashMap::new, Collectors.toList()))
                .values());
        Tabular.Builder<List<Line>> grid = new Stubs(report)
                .addLevels(
                        new Tabular.Builder<>(cells), cells, cell -> cell.get(0).levels())
                .stub("Measure", cell -> cell.get(0).measure())
                .group(all.stream().allMatch(row -> row.differences().isEmpty()) ? "Yours" : "Yours ≠");
        report.models()
                .forEach(model -> grid.number(
                        model.model(),
                        cell -> cell.stream()
                                .filter(row -> row.model().equals(model.model()))
                                .map(row -> shown(row.own(), row))
                                .collect(Collectors.joining())));
        grid.group("Published");
        Map<String, Boolean> recomputed = new LinkedHashMap<>();
        all.forEach(row -> row.published()
                .forEach((model, figure) -> recomputed.put(model, Objects.equals(figure.recomputed(), true))));
        recomputed.forEach((model, marked) -> grid.number(
                model + (marked ? "*" : ""),
                cell -> Optional.ofNullable(cell.get(0).published().get(model))
                        .map(figure -> shown(figure, cell.get(0)))
                        .orElse("")));
        return grid.build();
    }

    private static String shown(Figure figure, Line row) {
        boolean ofShares =
                row.published().values().stream().allMatch(theirs -> theirs.sd() == null && theirs.delta() == null);
        Figures figures = new Figures(ofShares ? 2 : 1);
        if (figure.arrow() == null) {
            return figure.mean() == null
                    ? "no data"
                    : figures.plain(figure.mean())
                            + (figure.sd() == null || ofShares ? "" : " ± " + figures.plain(figure.sd()));
        }
        if (figure.delta() == null && figure.recomputed() != null) {
            return figure.arrow() == Arrow.NONE ? "=" : Figures.symbol(figure.arrow());
        }
        return figures.arrow(figure.delta(), Objects.equals(figure.tested(), true) ? figure.arrow() : null);
    }

    @Override
    public List<String> legend() {
        return List.of();
    }
}
