package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.contracts.plan.ClassificationPlan;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.unit.Counted;
import org.affectlab.contracts.unit.Procedure;
import org.affectlab.contracts.unit.Sides;
import org.affectlab.contracts.unit.Units;
import org.jspecify.annotations.Nullable;

/** Computes a {@link ClassificationPlan}. One metric's tests of one model are a family for correction. */
public final class ClassificationTable implements Tabulator {
    static final Difference UNTESTED =
            new Difference(null, null, null, Difference.Method.UNDEFINED, null, null, null, Arrow.NONE, null);

    /**
     * One metric of one level.
     *
     * @param classes the counts behind the score, by true class
     * @param pairs absent in the control's own rows, and where there is no control
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Line(
            Map<String, String> where,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String label,

            String measure,
            @JsonUnwrapped Group group,
            Map<String, Count> classes,
            @Nullable Pairing pairs,
            @JsonUnwrapped Difference difference,
            @JsonUnwrapped Family.Corrected corrected,
            @Nullable Cited published,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Uneven uneven)
            implements Compared {
        /** As in release 0.1.0. */
        public Line(
                Map<String, String> where,
                @Nullable String label,
                String measure,
                Group group,
                Map<String, Count> classes,
                @Nullable Pairing pairs,
                Difference difference,
                Family.Corrected corrected,
                @Nullable Cited published) {
            this(where, label, measure, group, classes, pairs, difference, corrected, published, null);
        }

        /** Of the pairs; both groups are empty in a row without any. */
        @Override
        public Comparison comparison() {
            Pairing tested = pairs == null ? new Pairing(0, null, null, 0, 0) : pairs;
            return new Comparison(
                    new Group(tested.n(), tested.mean(), null, group.excluded()).counting(Counted.PAIRS),
                    new Group(tested.n(), tested.controlMean(), null, Map.of()).counting(Counted.PAIRS),
                    difference,
                    corrected,
                    uneven);
        }

        /** A level is one prompt. */
        @Override
        public @Nullable Comparison strict() {
            return null;
        }

        Line within(Family family) {
            Difference decided = family.decide(difference);
            return new Line(
                    where, label, measure, group, classes, pairs, decided, family.correct(decided), published, uneven);
        }
    }

    public record Count(int hits, int total) {}

    /**
     * The examples that the test compares, and both scores on those. Copies of an example are not among them.
     *
     * @param gains examples that are a hit here and not in the control
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Pairing(
            int n, @Nullable Double mean, @Nullable Double controlMean, int gains, int losses) {}

    /** What a paper printed for this level and measure, and for its baselines. */
    public record Cited(
            String citation, String model, @Nullable Double mean, Map<String, Double> baselines) {}

    private final ClassificationPlan plan;
    private final Scope scope;
    private final Predictions.Classes classes = new Predictions.Classes();
    private final Grouping<Predictions> groups;
    private final Map<Map<String, String>, Set<Long>> copies = new HashMap<>();

    static Kind kind(ClassificationPlan plan) {
        String control = plan.control();
        return new Kind(
                TableKind.CLASSIFICATION,
                scope -> new ClassificationTable(plan, scope),
                levels -> new Kind.Behind(
                        new Kind.Slice(plan.trials(), List.of(plan.by())),
                        control == null || control.equals(levels.get(plan.by())) ? null : controlTrials(plan, control)),
                new Kind.Account(
                        control == null
                                ? List.of()
                                : List.of(
                                        "We compared each prompt with “" + control
                                                + "” by a paired permutation test over examples, correcting each metric apart."),
                        false,
                        false,
                        List.of(
                                "Accuracy and unweighted average recall are given both without unparsed replies and with those counted as wrong.")),
                Kind.Standing.of(Kind.Rank.TESTS, plan),
                List.of(),
                unit -> List.of(new View(
                        plan.id(),
                        plan.trials(),
                        List.of(plan.by()),
                        List.of(),
                        List.of(),
                        Measure.OF_A_CLASSIFIER,
                        null)));
    }

    private static Kind.Slice controlTrials(ClassificationPlan plan, String control) {
        Map<String, String> trials = new LinkedHashMap<>(plan.trials());
        trials.put(plan.by(), control);
        return new Kind.Slice(trials, List.of());
    }

    private ClassificationTable(ClassificationPlan plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        groups = new Grouping<>(plan.trials(), List.of(plan.by()), () -> new Predictions(classes));
    }

    @Override
    public void add(Trial trial) {
        groups.groupOf(trial).ifPresent(group -> group.add(trial));
    }

    @Override
    public List<Line> rows(Map<String, List<? extends Row>> earlier) {
        groups.entries().forEach(entry -> entry.group().sorted());
        plan.sides(scope.roster()).forEach(sides -> copies.put(sides.group().levels(), copies(sides)));
        List<Line> lines = groups.entries().stream()
                .flatMap(entry ->
                        Arrays.stream(Metric.values()).map(metric -> line(entry.levels(), entry.group(), metric)))
                .toList();
        Map<String, Family> families = lines.stream()
                .collect(Collectors.groupingBy(
                        Line::measure,
                        Collectors.collectingAndThen(
                                Collectors.mapping(Line::difference, Collectors.toList()),
                                members -> scope.familyOf(members.stream().map(Difference::p)))));
        return lines.stream()
                .map(line -> line.within(Objects.requireNonNull(families.get(line.measure()))))
                .toList();
    }

    /** The examples that are one unit with an earlier one, as when a dataset holds a text twice. */
    private static Set<Long> copies(Sides sides) {
        Units.Side side = sides.units(Procedure.GENERAL).group();
        BitSet seen = new BitSet();
        Set<Long> copies = new HashSet<>();
        for (int trial = 0; trial < side.cohort().size(); trial++) {
            if (seen.get(side.unit(trial))) {
                side.cohort()
                        .levelsOf(trial, sides.pairOn())
                        .values()
                        .forEach(example -> copies.add(Long.valueOf(example)));
            }
            seen.set(side.unit(trial));
        }
        return copies;
    }

    private static @Nullable Uneven uneven(Metric metric, Predictions group, Predictions control) {
        return Uneven.of(
                leftOut(metric, group),
                metric.n(group.outcomes()),
                leftOut(metric, control),
                metric.n(control.outcomes()));
    }

    private static long leftOut(Metric metric, Predictions group) {
        return group.excluded(metric).values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    private Line line(Map<String, String> levels, Predictions group, Metric metric) {
        String level = levels.getOrDefault(plan.by(), "");
        Outcomes outcomes = group.outcomes();
        Map<String, Count> counts = new LinkedHashMap<>();
        classes.numbers()
                .forEach((name, label) ->
                        counts.put(name, new Count(metric.hits(outcomes)[label], metric.totals(outcomes)[label])));
        String control = plan.control();
        Predictions reference =
                control == null || control.equals(level) ? null : groups.matching(Map.of(plan.by(), control));
        PairedPredictions pairs = reference == null
                ? null
                : new PairedPredictions(
                        metric, group, reference, classes.size(), copies.getOrDefault(levels, Set.of()));
        return new Line(
                scope.where(levels),
                scope.label(levels),
                metric.word(),
                new Group(metric.n(outcomes), metric.of(outcomes), null, group.excluded(metric)),
                counts,
                pairs == null ? null : pairs.pairing(),
                pairs == null ? UNTESTED : pairs.test(scope.alpha()),
                Family.Corrected.NONE,
                cited(level, metric.word()),
                reference == null ? null : uneven(metric, group, reference));
    }

    private @Nullable Cited cited(String level, String measure) {
        ClassificationPlan.Published paper = plan.published();
        if (paper == null) {
            return null;
        }
        Double mean = paper.levels().getOrDefault(level, Map.of()).get(measure);
        Map<String, Double> baselines = new LinkedHashMap<>();
        paper.baselines()
                .forEach((name, figures) ->
                        Optional.ofNullable(figures.get(measure)).ifPresent(figure -> baselines.put(name, figure)));
        return mean == null && baselines.isEmpty() ? null : new Cited(paper.citation(), paper.model(), mean, baselines);
    }
}
