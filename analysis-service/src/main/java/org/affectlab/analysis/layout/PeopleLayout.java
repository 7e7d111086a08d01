package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.chart.Drawn;
import org.affectlab.analysis.chart.PeopleCharts;
import org.affectlab.analysis.layout.ReportLayout.Depth;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.people.PeopleComparison;
import org.affectlab.analysis.people.PeopleComparison.EffectRow;
import org.affectlab.analysis.people.PeopleComparison.LevelRow;
import org.affectlab.analysis.people.PeopleComparison.Section;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.report.RowNames;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.StrictOutcome;
import org.affectlab.analysis.table.scale.Check;
import org.affectlab.analysis.table.scale.Congruence;
import org.affectlab.contracts.trial.TrialStatus;
import org.affectlab.contracts.unit.Procedure;

/** Puts a comparison of a model with people in reading order. */
public record PeopleLayout(PeopleComparison comparison, Depth depth) {
    private static final String GAP = "Model − people";
    private static final String UNLIKE = "≠";
    private static final int MOST_TOLD_SINGLY = 4;

    public List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading(
                1, comparison.title() + ": " + comparison.model().model() + " beside people"));
        comparison.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        blocks.add(parties());
        blocks.add(new Block.Heading(2, "Findings"));
        blocks.add(new Block.Items(findings()));
        comparison.effects().forEach(table -> blocks.addAll(effects(table)));
        comparison.distributions().forEach(table -> blocks.addAll(distributions(table)));
        if (!comparison.congruence().isEmpty()) {
            blocks.add(new Block.Heading(2, "Do the factors agree? (congruence)"));
            blocks.add(congruence(comparison.congruence()));
            blocks.add(new Block.Note("The usual bound is " + Check.CONGRUENCE.threshold() + "."));
        }
        blocks.add(new Block.Heading(2, "Legend"));
        blocks.add(new Block.Items(legend()));
        comparison.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        return blocks;
    }

    private Tabular congruence(List<Congruence> rows) {
        return Stubs.addLevels(
                        comparison.labels(),
                        new Tabular.Builder<>(rows).stub("Instrument", Congruence::instrument),
                        rows,
                        Row::levels)
                .stub("Subscale", Congruence::measure)
                .number("Tucker's φ", row -> Figures.twoPlaces(row.congruence()))
                .text("Note", row -> Objects.requireNonNullElse(row.note(), ""))
                .build();
    }

    private Tabular parties() {
        return new Tabular.Builder<>(List.of(
                        Map.entry("Model", comparison.model()),
                        Map.entry("People (" + Figures.count(comparison.persons()) + ")", comparison.people())))
                .stub("Side", Map.Entry::getKey)
                .text("Name", side -> side.getValue().model())
                .text(
                        "Campaign",
                        side -> side.getValue().name() + " " + side.getValue().id())
                .number(
                        "Trials answered",
                        side -> Figures.count(side.getValue().trials().count(TrialStatus.OK)) + " of "
                                + Figures.count(side.getValue().trials().total()))
                .build();
    }

    private static <R extends Compared> List<R> rows(List<Section<R>> tables) {
        return tables.stream().flatMap(table -> table.rows().stream()).toList();
    }

    private List<String> findings() {
        List<String> findings = new ArrayList<>();
        List<EffectRow> effects = rows(comparison.effects());
        List<LevelRow> levels = rows(comparison.distributions());
        if (!effects.isEmpty()) {
            findings.add(counted("effect", effects));
        }
        if (effects.size() <= MOST_TOLD_SINGLY) {
            effects.stream()
                    .filter(row -> row.comparison().difference().delta() != null)
                    .map(this::told)
                    .forEach(findings::add);
        }
        List<Boolean> verdicts =
                effects.stream().map(EffectRow::agrees).filter(Objects::nonNull).toList();
        if (!verdicts.isEmpty()) {
            findings.add("The model's arrow, or lack of one, is the people's in "
                    + Collections.frequency(verdicts, true) + " of " + Numerals.count(verdicts.size(), "row")
                    + ". Two arrows depend on the sizes of both samples, and are no test of a difference.");
        }
        if (!levels.isEmpty()) {
            findings.add(counted("mean", levels));
        }
        DoubleSummaryStatistics ratios = levels.stream()
                .map(LevelRow::sdRatio)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
        if (ratios.getCount() > 0) {
            findings.add("The SD of the model's answers is "
                    + Stream.of(ratios.getMin(), ratios.getMax())
                            .map(Figures::twoPlaces)
                            .distinct()
                            .collect(Collectors.joining(" to "))
                    + " times the people's. This is a description, and no test.");
        }
        return findings.isEmpty()
                ? List.of("No trial of the model has finished in a condition that the people met.")
                : findings;
    }

    private String counted(String what, List<? extends Compared> rows) {
        long tested = rows.stream()
                .filter(row -> row.comparison().difference().tested())
                .count();
        long held = rows.stream()
                .filter(row -> row.strictOutcome() == StrictOutcome.HELD)
                .count();
        long failed = rows.stream().filter(Compared::removedByStrict).count();
        long worded = rows.stream()
                .filter(row -> row.strictOutcome() == StrictOutcome.UNTESTED)
                .count();
        long arrows = held + failed + worded;
        String untested = tested == rows.size()
                ? ""
                : " No test is possible in " + Numerals.count(rows.size() - tested, "row") + ".";
        if (tested == 0) {
            return "The model's " + what
                    + " could not be tested against the people's; the legend says what that takes.";
        }
        return "The model's " + what + " differs from the people's in " + arrows + " of "
                + Numerals.count(tested, "tested row") + ", at "
                + comparison.criterion().inWords() + "."
                + (arrows == 0 ? " That does not show that the two are alike." : "")
                + (held + failed == 0
                        ? ""
                        : " The strict test keeps " + held + " of the " + (held + failed) + " that it could test.")
                + (worded == 0
                        ? ""
                        : " Without a strict test, " + worded + " of them " + (worded == 1 ? "speaks" : "speak")
                                + " for this wording only.")
                + untested;
    }

    private String told(EffectRow row) {
        Figures figures = suiting(List.of(row));
        Difference gap = row.comparison().difference();
        return RowNames.join(row.measure(), String.join(", ", row.levels().values())) + ": the model's effect is "
                + figures.arrow(row.modelEffect().comparison().difference()) + " and the people's "
                + figures.arrow(row.peopleEffect().comparison().difference()) + ". Their difference is "
                + figures.signed(Objects.requireNonNull(gap.delta()))
                + (gap.interval() == null ? ", untested." : ", 95% CI " + interval(row, figures) + ".");
    }

    private static Figures suiting(List<EffectRow> rows) {
        return Figures.suiting(rows.stream()
                .flatMap(row -> Stream.of(
                        row.modelEffect().comparison(), row.peopleEffect().comparison()))
                .flatMap(own -> Stream.of(own.group(), own.reference())));
    }

    private List<Block> effects(Section<EffectRow> table) {
        List<EffectRow> rows = table.rows();
        Figures figures = suiting(rows);
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(2, table.title() + " (" + table.id() + ")")));
        Tabular.Builder<EffectRow> grid = stubs(rows)
                .text(
                        "Model",
                        row -> (marked(row.modelEffect(), figures)
                                + (Objects.equals(row.agrees(), false) ? " " + UNLIKE : "")))
                .text(
                        "People",
                        row -> figures.arrow(row.peopleEffect().comparison().difference())
                                + (row.peopleEffect().uneven() == null ? "" : " " + Caveats.UNEVEN));
        blocks.add(gap(grid, figures).build());
        blocks.add(new Block.Note("Model: "
                + Caveats.sizes(rows.stream().map(EffectRow::modelEffect).toList()) + " People: "
                + Caveats.sizes(rows.stream().map(EffectRow::peopleEffect).toList())));
        figure(blocks, charts -> charts.effects(table));
        statistics(
                blocks,
                "The model against its reference",
                rows,
                row -> row.modelEffect().comparison(),
                figures);
        statistics(
                blocks,
                "The people against their reference",
                rows,
                row -> row.peopleEffect().comparison(),
                figures);
        statistics(
                blocks, "The model's effect, with the people's as the reference", rows, EffectRow::comparison, figures);
        strict(blocks, rows, figures);
        return blocks;
    }

    private List<Block> distributions(Section<LevelRow> table) {
        List<LevelRow> rows = table.rows();
        Figures figures = Figures.suiting(rows.stream()
                .flatMap(row ->
                        Stream.of(row.comparison().group(), row.comparison().reference())));
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(2, table.title() + " (" + table.id() + ")")));
        Tabular.Builder<LevelRow> grid = stubs(rows)
                .group("Mean")
                .number("Model", row -> figures.plain(row.comparison().group().mean()))
                .number(
                        "People",
                        row -> figures.plain(row.comparison().reference().mean()))
                .group("SD")
                .number("Model", row -> figures.plain(row.modelSd()))
                .number("People", row -> figures.plain(row.peopleSd()))
                .number("Ratio", row -> Figures.twoPlaces(row.sdRatio()))
                .group("");
        blocks.add(gap(grid, figures)
                .group("Left out")
                .text("Model", row -> Figures.excluded(row.comparison().group()))
                .text("People", row -> Figures.excluded(row.comparison().reference()))
                .build());
        blocks.add(new Block.Note("The model against the people: " + Caveats.sizes(rows)));
        figure(blocks, charts -> charts.distributions(table));
        statistics(blocks, "The model, with the people as the reference", rows, LevelRow::comparison, figures);
        strict(blocks, rows, figures);
        return blocks;
    }

    private <R extends Compared> Tabular.Builder<R> gap(Tabular.Builder<R> grid, Figures figures) {
        return grid.text(GAP, row -> marked(row, figures))
                .number("95% CI", row -> interval(row, figures))
                .number(
                        comparison.correction().symbol(),
                        row -> Figures.p(ComparisonLayout.decisive(row.comparison(), comparison.correction())));
    }

    private static String marked(Compared row, Figures figures) {
        return (figures.arrow(row.comparison().difference()) + " " + Caveats.of(row)).strip();
    }

    private static String interval(Compared row, Figures figures) {
        return ComparisonLayout.interval(row.comparison().difference().interval(), figures);
    }

    private void figure(List<Block> blocks, Function<PeopleCharts, Optional<Drawn>> chart) {
        if (depth == Depth.ILLUSTRATED) {
            chart.apply(new PeopleCharts(comparison))
                    .ifPresent(drawn ->
                            blocks.add(new Block.Figure(drawn.id(), drawn.title(), drawn.description(), drawn.svg())));
        }
    }

    private <R extends Compared> void strict(List<Block> blocks, List<R> rows, Figures figures) {
        statistics(
                blocks,
                "Strict test, with the model's wordings as its units",
                rows.stream().filter(row -> row.strict() != null).toList(),
                row -> Objects.requireNonNull(row.strict()),
                figures);
    }

    private <R extends Compared> void statistics(
            List<Block> blocks, String heading, List<R> rows, Function<R, Comparison> test, Figures figures) {
        if (depth != Depth.OVERVIEW && !rows.isEmpty()) {
            blocks.add(new Block.Heading(3, heading));
            blocks.add(StatisticsColumns.add(stubs(rows), test, figures));
        }
    }

    private <R extends Row> Tabular.Builder<R> stubs(List<R> rows) {
        return Stubs.addLevels(comparison.labels(), new Tabular.Builder<>(rows), rows, Row::levels)
                .stub("Measure", Row::measure);
    }

    private List<String> legend() {
        List<EffectRow> effects = rows(comparison.effects());
        List<Compared> all = Stream.of(
                        effects,
                        effects.stream().map(EffectRow::modelEffect).toList(),
                        rows(comparison.distributions()))
                .<Compared>flatMap(List::stream)
                .toList();
        List<String> legend = new ArrayList<>();
        if (!effects.isEmpty()) {
            legend.add("Model, People  each side's effect against its own reference, with ↑ or ↓ at "
                    + new Criterion(comparison.alpha(), comparison.planned()).threshold() + ". " + UNLIKE
                    + " marks two arrows that differ.");
        }
        legend.add(GAP + "  ↑ or ↓ at " + comparison.criterion().threshold()
                + "; – no significant difference. All its tested rows are one"
                + " family, and intervals are not corrected. Each person is one unit, and so are a model's copies. The test is Welch and"
                + " Satterthwaite's, or Fisher's for two shares. Welch's needs " + Procedure.SMALL
                + " units in every group, or "
                + PeopleComparison.FEWEST_SCORES + " for a questionnaire's score.");
        legend.add(
                "SD  of single answers. A model's are draws from one model, and people's come from different persons.");
        legend.addAll(Caveats.legend(all));
        return legend;
    }
}
