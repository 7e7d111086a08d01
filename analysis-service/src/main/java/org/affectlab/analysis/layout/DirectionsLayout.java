package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.table.DirectionsTable;
import org.affectlab.analysis.table.DirectionsTable.Line;
import org.affectlab.analysis.table.DirectionsTable.People;
import org.affectlab.analysis.table.Group;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.Table;
import org.jspecify.annotations.Nullable;

/** A line for each cell, with its sign, the human direction and the test; then the scores. */
final class DirectionsLayout implements TableLayout {
    private static final String UNSCORED = "unscored";

    /** With more, p would push a line past the width of a terminal. The contrast's own statistics have it. */
    private static final int MOST_FACTORS_BESIDE_P = 3;

    private final Table table;
    private final Stubs stubs;
    private final List<Line> cells;
    private final List<Line> scores;
    private final Figures figures;

    DirectionsLayout(Table table, Report report) {
        this.table = table;
        stubs = new Stubs(report);
        List<Line> rows = table.rowsAs(Line.class);
        cells = rows.stream().filter(row -> row.reference() != null).toList();
        scores = rows.stream().filter(row -> row.reference() == null).toList();
        figures = new Figures(
                Math.min(2, Figures.suiting(cells.stream().map(Line::group)).decimals()));
    }

    @Override
    public List<Block> overview() {
        List<Block> blocks = new ArrayList<>(
                List.of(cellGrid(), new Block.Note(Caveats.sizes(cells, Line::group, DirectionsLayout::reference))));
        if (!scores.isEmpty()) {
            blocks.add(scoreGrid());
        }
        return blocks;
    }

    private Tabular cellGrid() {
        boolean oneMeasure = cells.stream().map(Line::measure).distinct().count() == 1;
        return stubs.addLevels(new Tabular.Builder<>(cells).stub("Model", Row::model), cells, Row::levels)
                .stub("Measure", cell -> oneMeasure ? "" : cell.measure())
                .source(Source.in(table))
                .number(
                        "From → to",
                        cell -> levels(reference(cell).mean(), cell.group().mean()))
                .text("Sign", cell -> cell.sign() == null ? "no data" : sign(cell.sign()))
                .text(PEOPLE, cell -> cell.human() == null ? "" : people(cell.human()))
                .text("Agrees", DirectionsLayout::agreement)
                .text("Test [95% CI]", this::marked)
                .number(
                        "p",
                        cell -> cell.levels().size() > MOST_FACTORS_BESIDE_P
                                ? ""
                                : Figures.p(cell.change().p()))
                .text("Left out", cell -> Figures.excluded(cell.group()))
                .build();
    }

    private static Group reference(Line cell) {
        return Objects.requireNonNull(cell.reference());
    }

    private String marked(Line cell) {
        String marks =
                Caveats.of(cell.strictOutcome()) + (cell.uneven() == null || cell.sign() == null ? "" : Caveats.UNEVEN);
        return (test(cell.change()) + " " + marks).strip();
    }

    @Override
    public List<Block> statistics() {
        return List.of(
                new Block.Heading(3, "Statistics"),
                stubs.ofRows(cells)
                        .source(Source.in(table))
                        .number("n", cell -> cell.group().inWords())
                        .number("Reference's n", cell -> reference(cell).inWords())
                        .number(
                                "From → to",
                                cell -> levels(
                                        reference(cell).mean(), cell.group().mean()))
                        .text("Test [95% CI]", this::marked)
                        .number("p", cell -> Figures.p(cell.change().p()))
                        .text("Left out", cell -> Figures.excluded(cell.group()))
                        .group(PEOPLE)
                        .text("Direction", cell -> cell.human() == null ? "" : people(cell.human()))
                        .number(
                                "p",
                                cell -> cell.human() == null
                                        ? ""
                                        : Figures.p(cell.human().p()))
                        .text("Agrees", DirectionsLayout::agreement)
                        .build()
                        .asStatistics());
    }

    private Tabular scoreGrid() {
        return stubs.addLevels(new Tabular.Builder<>(scores).stub("Model", Row::model), scores, Row::levels)
                .stub(
                        "Alignment",
                        score -> score.measure().equals(DirectionsTable.ALIGNMENT) ? "of signs" : "of tested arrows")
                .source(Source.in(table))
                .number(
                        "Score",
                        score -> score.group().mean() == null
                                ? "no data"
                                : Figures.percent(score.group().mean()))
                .number(
                        "Cells",
                        score -> score.group().mean() == null
                                ? ""
                                : Math.round(score.group().mean()
                                                * score.group().n()) + " of "
                                        + score.group().n())
                .text("Cells left out", score -> Figures.excluded(score.group()))
                .build();
    }

    private String levels(@Nullable Double from, @Nullable Double to) {
        return from == null || to == null ? "" : figures.plain(from) + " → " + figures.plain(to);
    }

    private String people(People human) {
        String direction = human.unscored() != null && human.direction() == Arrow.NONE ? "?" : sign(human.direction());
        if (human.control() == null) {
            return human.treated() == null ? direction : direction + " to " + figures.plain(human.treated());
        }
        return direction
                + (human.treated() == null
                        ? " from " + figures.plain(human.control())
                        : " " + levels(human.control(), human.treated()));
    }

    private String test(DirectionsTable.Change change) {
        Difference.Interval interval = change.interval();
        if (change.delta() == null) {
            return "";
        }
        String mark = change.p() == null || change.arrow() == null ? "?" : Figures.symbol(change.arrow());
        return Numerals.marked(
                mark,
                interval == null
                        ? figures.signed(change.delta())
                        : figures.estimate(change.delta(), interval.low(), interval.high()));
    }

    private static String sign(Arrow sign) {
        return sign == Arrow.NONE ? "=" : Figures.symbol(sign);
    }

    private static String agreement(Line cell) {
        if (cell.agrees() != null) {
            return cell.agrees() ? "yes" : "no";
        }
        return cell.human() != null && cell.human().unscored() != null ? UNSCORED : "";
    }

    @Override
    public List<String> legend() {
        List<String> legend = new ArrayList<>();
        legend.add(
                "Sign  the direction from the reference's mean to the group's, with no test; = no change. Alignment is the"
                        + " share of cells whose sign, or tested arrow, is the people's.");
        List<People> humans =
                cells.stream().map(Line::human).filter(Objects::nonNull).toList();
        humans.stream()
                .map(human -> PEOPLE + "  " + human.citation())
                .distinct()
                .forEach(legend::add);
        humans.stream()
                .map(People::unscored)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(why -> legend.add(UNSCORED + "  " + why));
        return legend;
    }
}
