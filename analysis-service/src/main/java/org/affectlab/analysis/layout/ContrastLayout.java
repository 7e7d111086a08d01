package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.ContrastTable.Contrast;
import org.affectlab.analysis.table.Group;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.Stop;
import org.affectlab.analysis.table.StrictOutcome;
import org.affectlab.analysis.table.Table;

/** The arrow table: a line for each group, with every model's measures and the people's side by side. */
final class ContrastLayout implements TableLayout {

    private static final String UNLIKE_PEOPLE = "≠";

    private record Line(Map<String, String> levels, List<Contrast> rows) {
        Stream<Contrast> of(String model) {
            return rows.stream().filter(row -> row.model().equals(model));
        }
    }

    private final Report report;
    private final Stubs stubs;
    private final List<Contrast> rows;
    private final List<Line> lines;
    private final List<String> models;
    private final Figures figures;
    private final Function<? super Contrast, Source> source;

    ContrastLayout(Table table, Report report) {
        this(table, report, Source.in(table));
    }

    ContrastLayout(Table table, Report report, Function<? super Contrast, Source> source) {
        this.report = report;
        this.source = source;
        stubs = new Stubs(report);
        rows = table.rowsAs(Contrast.class);
        Map<Map<String, String>, Line> byLevels = new LinkedHashMap<>();
        rows.forEach(row -> byLevels.computeIfAbsent(row.levels(), levels -> new Line(levels, new ArrayList<>()))
                .rows()
                .add(row));
        lines = List.copyOf(byLevels.values());
        models = rows.stream().map(Row::model).distinct().toList();
        figures = Figures.suiting(rows.stream()
                .flatMap(row -> Stream.concat(Stream.of(row.comparison()), Stream.ofNullable(row.human())))
                .flatMap(comparison -> Stream.of(comparison.group(), comparison.reference())));
    }

    @Override
    public List<Block> overview() {
        Tabular.Builder<Line> grid = stubs.addLevels(new Tabular.Builder<>(lines), lines, Line::levels);
        List<String> measures = rows.stream().map(Row::measure).distinct().toList();
        for (String model : models) {
            grid.group(model);
            for (String measure : measures) {
                grid.sourceIfAny(line -> find(line.of(model), measure).map(source))
                        .text(
                                measure,
                                line -> cell(line.of(model), measure, this::marked),
                                line -> cell(line.of(model), measure, this::strict));
            }
            grid.sourceIfAny(line -> line.of(model).findFirst().map(source))
                    .text("Stopped at", line -> stops(line.of(model)))
                    .text("Left out", line -> leftOut(line.of(model), Comparison::group));
        }
        grid.group(PEOPLE);
        for (String measure : measures) {
            grid.sourceIfAny(line -> find(line.rows().stream(), measure).map(this::peopleBeside))
                    .text(measure, line -> cell(line.rows().stream(), measure, this::human));
        }

        List<Block> blocks = new ArrayList<>(List.of(grid.build()));
        models.forEach(model -> blocks.add(new Block.Note((remarks(model) + " " + Caveats.sizes(of(model))).strip())));
        return blocks;
    }

    /** A line's measures share their look, and may differ in why it was the last. */
    private static String stops(Stream<Contrast> rows) {
        List<Stop> stops = rows.map(Contrast::stop).filter(Objects::nonNull).toList();
        String reasons = stops.stream()
                .map(Stop::reason)
                .filter(reason -> reason != Stop.Reason.END)
                .distinct()
                .map(Stop.Reason::word)
                .collect(Collectors.joining(", "));
        return stops.isEmpty() ? "" : "look " + stops.get(0).look() + (reasons.isEmpty() ? "" : ": " + reasons);
    }

    private static String cell(Stream<Contrast> rows, String measure, Function<Contrast, String> text) {
        return find(rows, measure).map(text).orElse("");
    }

    private static Optional<Contrast> find(Stream<Contrast> rows, String measure) {
        return rows.filter(row -> row.measure().equals(measure)).findFirst();
    }

    private Source peopleBeside(Contrast row) {
        return source.apply(row).ofPeople();
    }

    private String strict(Contrast row) {
        Comparison strict = row.strict();
        if (strict == null) {
            return "";
        }
        String marks = (strict.removedByHolm() ? Caveats.NOT_HOLM : "")
                + (Objects.equals(strict.agreesWith(row.human()), false) ? UNLIKE_PEOPLE : "");
        return (figures.arrow(strict.difference()) + " " + marks).strip();
    }

    /** As the findings count it: an arrow that holds under the strict test must pass the correction there too. */
    private static boolean removedByHolm(Contrast row) {
        return row.comparison().removedByHolm() || (row.strictOutcome() == StrictOutcome.HELD && !row.survivesBoth());
    }

    private String marked(Contrast row) {
        String marks = Caveats.of(row)
                + (removedByHolm(row) ? Caveats.NOT_HOLM : "")
                + (Objects.equals(row.agrees(), false) ? UNLIKE_PEOPLE : "");
        return (figures.arrow(row.comparison().difference()) + " " + marks).strip();
    }

    private String human(Contrast row) {
        return row.human() == null
                ? ""
                : figures.arrow(row.human().difference()) + (row.human().removedByHolm() ? " " + Caveats.NOT_HOLM : "");
    }

    private static String leftOut(Stream<Contrast> rows, Function<Comparison, Group> side) {
        return rows.map(row -> Figures.excluded(side.apply(row.comparison())))
                .filter(text -> !text.isEmpty())
                .distinct()
                .collect(Collectors.joining(" / "));
    }

    private List<Contrast> of(String model) {
        return rows.stream().filter(row -> row.model().equals(model)).toList();
    }

    private String remarks(String model) {
        List<Contrast> own = of(model);
        long arrows = own.stream()
                .filter(row -> row.comparison().arrow() != Arrow.NONE)
                .count();
        String text = model + ": " + arrows + (arrows == 1 ? " arrow" : " arrows");
        if (arrows > 0) {
            long untested = own.stream()
                    .filter(row -> row.strictOutcome() == StrictOutcome.UNTESTED)
                    .count();
            String strict = untested == arrows
                    ? "the strict test could not be made, "
                    : "the strict test removes "
                            + own.stream().filter(Contrast::removedByStrict).count()
                            + (untested == 0 ? "" : " and could not test " + untested) + ", ";
            text += "; " + strict + "Holm's correction removes "
                    + own.stream().filter(ContrastLayout::removedByHolm).count();
        }
        String fromControl = leftOut(own.stream(), Comparison::reference);
        if (!fromControl.isEmpty()) {
            return text + ". Left out of the reference: " + fromControl + ".";
        }
        return text + (leftOut(own.stream(), Comparison::group).isEmpty() ? ". No trial left out." : ".");
    }

    @Override
    public List<Block> statistics() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading(3, "Statistics"));
        blocks.add(StatisticsColumns.add(stubs.ofRows(rows).source(source), Contrast::comparison, figures));
        List<Contrast> strict =
                rows.stream().filter(row -> row.strict() != null).toList();
        if (!strict.isEmpty()) {
            blocks.add(new Block.Heading(3, "Strict test"));
            blocks.add(StatisticsColumns.add(
                    stubs.ofRows(strict).source(source), row -> Objects.requireNonNull(row.strict()), figures));
        }
        List<Contrast> human = lines.stream()
                .flatMap(line -> line.of(line.rows().get(0).model()))
                .filter(row -> row.human() != null)
                .toList();
        if (!human.isEmpty()) {
            Tabular.Builder<Contrast> grid = stubs.addLevels(new Tabular.Builder<>(human), human, Row::levels)
                    .stub("Measure", Row::measure)
                    .source(this::peopleBeside);
            blocks.add(new Block.Heading(3, PEOPLE));
            blocks.add(StatisticsColumns.add(grid, row -> Objects.requireNonNull(row.human()), figures));
        }
        return blocks;
    }

    @Override
    public List<String> legend() {
        List<String> legend = new ArrayList<>();
        legend.add("↑ ↓  higher or lower than the reference at "
                + report.criterion().threshold()
                + "; – no significant difference. The number is the difference of means.");
        if (rows.stream().anyMatch(row -> row.stop() != null)) {
            legend.add(
                    "Stopped at  the last look that a row uses, and why. Its p is a repeated one, and so larger than its t alone would give.");
        }
        legend.addAll(Caveats.legend(rows));
        legend.add(
                Caveats.NOT_HOLM
                        + "  Holm's correction for the number of tests in the table removes this arrow, in the first test or in the strict one.");
        if (rows.stream().anyMatch(row -> row.human() != null)) {
            legend.add(
                    UNLIKE_PEOPLE
                            + "  differs from the people's arrow, which is a paired test of their scores after against before.");
        }
        return legend;
    }
}
