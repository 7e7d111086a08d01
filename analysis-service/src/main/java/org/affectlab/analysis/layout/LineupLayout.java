package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.chart.LineupChart;
import org.affectlab.analysis.compare.Lineup;
import org.affectlab.analysis.compare.Lineup.Line;
import org.affectlab.analysis.compare.Lineup.Shift;
import org.affectlab.analysis.layout.ReportLayout.Depth;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.report.Criterion;

/** One table and one figure across models or dates. */
public record LineupLayout(Lineup lineup, Depth depth) {
    public List<Block> blocks() {
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Heading(1, lineup.title() + ": " + lineup.columns().size() + " side by side")));
        lineup.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        blocks.add(ComparisonLayout.sides(lineup.columns()));
        blocks.add(new Block.Heading(2, "Each against A"));
        blocks.add(
                lineup.rows().isEmpty()
                        ? new Block.Note("These campaigns have no finished trials of a condition in common.")
                        : grid(lineup.rows(), lineup.labels(), lineup.columns().size()));
        if (depth == Depth.ILLUSTRATED) {
            LineupChart.of(lineup)
                    .ifPresent(drawn ->
                            blocks.add(new Block.Figure(drawn.id(), drawn.title(), drawn.description(), drawn.svg())));
        }
        blocks.add(new Block.Heading(2, "Legend"));
        blocks.add(new Block.Items(
                Stream.concat(Stream.of(method(lineup.criterion())), Caveats.legend(shifts(lineup.rows())).stream())
                        .toList()));
        blocks.add(new Block.Note("Analysed with " + lineup.software() + "."));
        lineup.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        return blocks;
    }

    static List<Shift> shifts(List<Line> rows) {
        return rows.stream().map(Line::againstFirst).filter(Objects::nonNull).toList();
    }

    static String method(Criterion criterion) {
        return "An arrow beside a change is that model's own test against its control. An arrow under “Minus A” tests whether the two figures differ, at "
                + criterion.inWords()
                + " over this table, as independent samples; – shows no difference, which is not sameness. It takes 10 units in every group, or 5 for a questionnaire's score.";
    }

    static Tabular grid(List<Line> lines, Map<String, Map<String, String>> labels, int columns) {
        List<List<Line>> rows = List.copyOf(lines.stream()
                .collect(Collectors.groupingBy(
                        line -> List.of(line.table(), line.levels(), line.measure()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
        Tabular.Builder<List<Line>> grid = new Tabular.Builder<>(rows)
                .stub("Table", row -> row.get(0).table() + (row.get(0).change() ? " (change)" : ""));
        Stubs.addLevels(labels, grid, rows, row -> row.get(0).levels())
                .stub("Measure", row -> row.get(0).measure());
        IntStream.range(0, columns)
                .forEach(column -> grid.number(Lineup.letter(column), row -> cell(row, column, LineupLayout::value)));
        grid.group("Minus A");
        IntStream.range(1, columns)
                .forEach(column -> grid.number(Lineup.letter(column), row -> cell(row, column, LineupLayout::shift)));
        return grid.build();
    }

    private static String cell(List<Line> row, int column, BiFunction<Line, Figures, String> text) {
        Figures figures = new Figures(Numerals.decimalsFor(row.stream()
                .mapToDouble(line -> line.value() == null ? 0 : Math.abs(line.value()))
                .max()
                .orElse(0)));
        return row.stream()
                .filter(line -> line.column() == column)
                .findFirst()
                .map(line -> text.apply(line, figures).strip())
                .orElse("not run");
    }

    private static String value(Line line, Figures figures) {
        return line.change() || line.value() == null
                ? figures.arrow(line.value(), line.arrow()) + " " + Caveats.of(line.strictOutcome())
                : figures.plain(line.value());
    }

    private static String shift(Line line, Figures figures) {
        Shift shift = Objects.requireNonNull(line.againstFirst());
        return figures.arrow(shift.comparison().difference()) + " " + Caveats.of(shift);
    }
}
