package org.affectlab.analysis.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.affectlab.analysis.chart.DotPlot.Scale;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.report.RowNames;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Effect;
import org.affectlab.analysis.table.ContrastTable.Contrast;
import org.affectlab.analysis.table.DirectionsTable;
import org.affectlab.analysis.table.LevelsTable;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.TableKind;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Figures of the tables that compare a group with a reference. */
record ChangeSketches(Report report, Table table) {
    private static final String PEOPLE = "People";
    private static final String BARS = "Bars are 95% intervals, not corrected for the number of comparisons.";
    private static final String DIFFERENCE = "Difference of means";

    List<Sketch> contrast() {
        List<Contrast> rows = table.rowsAs(Contrast.class);
        RowNames names = new RowNames(report.labels(), rows);
        List<Sketch> sketches = new ArrayList<>();
        sketches.add(effects(
                rows,
                names::levels,
                row -> row.comparison().difference(),
                row -> row.human() == null ? null : row.human().difference(),
                "the control"));
        // A table of directions draws the same map, with the people in it.
        if (crossed(rows, names) && report.tables().stream().noneMatch(this::repeatsCells)) {
            sketches.add(heatMap(rows, row -> row.comparison().difference().delta(), this::cell, ""));
        }
        return sketches;
    }

    List<Sketch> levels() {
        List<LevelsTable.Line> rows = table.rowsAs(LevelsTable.Line.class);
        RowNames names = new RowNames(report.labels(), rows);
        Function<Row, String> place = row -> {
            Map.Entry<String, String> level = row.levels().entrySet().iterator().next();
            return level.getKey() + ": " + names.label(level.getKey(), level.getValue());
        };
        return List.of(effects(rows, place, row -> row.comparison().difference(), row -> null, "the other levels"));
    }

    /** Hedges' g, unless a difference has none because nothing varies: that row must not drop out of sight. */
    private <R extends Row> Sketch effects(
            List<R> rows,
            Function<Row, String> levels,
            Function<R, Difference> model,
            Function<R, @Nullable Difference> human,
            String reference) {
        boolean standardised = rows.stream().map(model).allMatch(d -> d.delta() == null || d.effect() != null);
        boolean lone = rows.stream().map(levels).allMatch(String::isEmpty);
        List<Mark> marks = new ArrayList<>();
        List<Mark> people = new ArrayList<>();
        for (R row : rows) {
            String panel = lone && standardised ? "" : row.measure();
            String place = lone ? (standardised ? row.measure() : "all") : levels.apply(row);
            marks.add(mark(panel, row.model(), place, model.apply(row), standardised));
            Difference theirs = human.apply(row);
            if (theirs != null) {
                people.add(mark(panel, PEOPLE, place, theirs, standardised));
            }
        }
        String axis = standardised ? "Effect size (Hedges' g)" : DIFFERENCE;
        return new Sketch(
                // An effect size has no unit, whatever the table's is.
                standardised ? StringUtils.substringBefore(table.title(), ", in percent") : table.title(),
                axis + " of each row against " + reference + (people.isEmpty() ? "." : ", beside the people's."),
                BARS
                        + (standardised
                                ? ""
                                : " A point without a bar has too little variation or too few units for one."),
                DotPlot.beside(people, marks, axis, standardised ? Scale.EFFECT : Scale.DIFFERENCE));
    }

    private static Mark mark(String panel, String series, String place, Difference difference, boolean standardised) {
        if (!standardised) {
            return new Mark(panel, series, place, difference.delta(), difference.interval());
        }
        Effect effect = difference.effect();
        return effect == null
                ? new Mark(panel, series, place, null, null)
                : new Mark(panel, series, place, effect.g(), new Difference.Interval(effect.low(), effect.high()));
    }

    List<Sketch> directions() {
        List<DirectionsTable.Line> cells = cells(table);
        if (cells.isEmpty()) {
            return List.of();
        }
        RowNames names = new RowNames(report.labels(), cells);
        List<Mark> people = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (DirectionsTable.Line cell : cells) {
            String place = names.levels(cell).isEmpty() ? "all" : names.levels(cell);
            marks.add(new Mark(
                    cell.measure(),
                    cell.model(),
                    place,
                    cell.change().delta(),
                    cell.change().interval()));
            DirectionsTable.People human = cell.human();
            if (human != null && human.control() != null && human.treated() != null) {
                people.add(new Mark(cell.measure(), PEOPLE, place, human.treated() - human.control(), null));
            }
        }
        if (people.size() < marks.size()) {
            return List.of(heatMap(
                    cells,
                    cell -> cell.change().delta(),
                    this::cell,
                    " Below it is the direction reported for people, where there is one."));
        }
        return List.of(new Sketch(
                table.title(),
                "The change from the control, beside the change reported for people.",
                BARS + " The people's figures are published ones, without an interval.",
                DotPlot.beside(people, marks, DIFFERENCE, Scale.DIFFERENCE)));
    }

    private static List<DirectionsTable.Line> cells(Table directions) {
        return directions.rowsAs(DirectionsTable.Line.class).stream()
                .filter(row -> row.reference() != null)
                .toList();
    }

    private boolean repeatsCells(Table other) {
        return other.kind() == TableKind.DIRECTIONS && identities(cells(other)).equals(identities(table.rows()));
    }

    private static List<List<Object>> identities(List<? extends Row> rows) {
        return rows.stream()
                .map(row -> List.<Object>of(row.where(), row.measure()))
                .toList();
    }

    /** Whether two factors make the rows, in most of their combinations. Nested ones would leave a map nearly empty. */
    private static boolean crossed(List<? extends Row> rows, RowNames names) {
        List<String> factors = names.factors();
        return factors.size() == 2
                && 3 * rows.stream().map(Row::levels).distinct().count()
                        > 2 * levelCount(rows, factors.get(0)) * levelCount(rows, factors.get(1));
    }

    private static long levelCount(List<? extends Row> rows, String factor) {
        return rows.stream().map(row -> row.where().get(factor)).distinct().count();
    }

    private interface CellText<R> {
        String of(R row, int decimals);
    }

    /** The factor with the most levels runs down, the first of the others across, and the rest make panels. */
    private <R extends Row> Sketch heatMap(
            List<R> rows, Function<R, @Nullable Double> change, CellText<R> text, String moreKey) {
        RowNames names = new RowNames(report.labels(), rows);
        List<String> down =
                names.factors().stream().max(Comparator.comparingLong(factor -> levelCount(rows, factor))).stream()
                        .toList();
        List<String> others = names.factors().stream()
                .filter(factor -> !down.contains(factor))
                .toList();
        List<String> across = others.stream().limit(1).toList();
        List<String> apart = others.stream().skip(1).toList();
        int decimals = Numerals.decimalsFor(rows.stream()
                .map(change)
                .mapToDouble(delta -> delta == null ? 0 : Math.abs(delta))
                .max()
                .orElse(0));
        List<Mark> marks = rows.stream()
                .map(row -> new Mark(
                        RowNames.join(
                                report.models().size() == 1 ? "" : row.model(),
                                names.levels(row, apart),
                                across.isEmpty() ? "" : row.measure()),
                        across.isEmpty() ? row.measure() : names.levels(row, across),
                        names.levels(row, down),
                        change.apply(row),
                        null,
                        text.of(row, decimals)))
                .toList();
        return new Sketch(
                table.kind() == TableKind.CONTRAST ? table.title() + ": heat map" : table.title(),
                "A heat map of the change from the control"
                        + Stream.concat(down.stream(), across.stream())
                                .reduce((one, other) -> one + " and " + other)
                                .map(factors -> ", by " + factors)
                                .orElse("")
                        + ".",
                "A cell gives the difference of means: ↑ ↓ significant at "
                        + report.criterion().threshold() + ", – not significant, ? not testable." + moreKey,
                HeatMap.of(marks, "Change"));
    }

    private String cell(Contrast row, int decimals) {
        Difference difference = row.comparison().difference();
        return arrow(difference.delta(), difference.tested() ? difference.arrow() : null, decimals);
    }

    private String cell(DirectionsTable.Line row, int decimals) {
        DirectionsTable.Change change = row.change();
        DirectionsTable.People human = row.human();
        return arrow(change.delta(), change.p() == null ? null : change.arrow(), decimals)
                + (human == null || (human.unscored() != null && human.direction() == Arrow.NONE)
                        ? ""
                        : "\npeople " + (human.direction() == Arrow.NONE ? "=" : symbol(human.direction())));
    }

    private static String arrow(@Nullable Double delta, @Nullable Arrow arrow, int decimals) {
        return delta == null
                ? "no data"
                : Numerals.marked(arrow == null ? "?" : symbol(arrow), Numerals.signed(delta, decimals));
    }

    private static String symbol(Arrow arrow) {
        return switch (arrow) {
            case UP -> "↑";
            case DOWN -> "↓";
            case NONE -> "–";
        };
    }
}
