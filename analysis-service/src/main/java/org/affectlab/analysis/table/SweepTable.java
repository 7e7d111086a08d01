package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.statistics.Coins;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.contracts.plan.ClassificationPlan;
import org.affectlab.contracts.plan.SweepPlan;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.unit.Counted;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.jspecify.annotations.Nullable;

/** Computes a {@link SweepPlan}. */
public final class SweepTable implements Tabulator {
    /**
     * One metric at one setting.
     *
     * @param group the number of examples, the mean and spread of the draws, and the trials that no draw counts
     * @param replies those that the metric counts
     * @param draws those in which the metric has a value
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Line(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Group group,
            long replies,
            long draws,
            Difference.@Nullable Interval interval)
            implements Row {}

    /** Examples that agree in all of these are alike to a draw, so they are drawn together. */
    private record Profile(int label, int replies, int parsed, int correct) {
        Profile plus(Predictions.Outcome outcome) {
            return new Profile(
                    label,
                    replies + 1,
                    parsed + (outcome.parsed() ? 1 : 0),
                    correct + (outcome == Predictions.Outcome.CORRECT ? 1 : 0));
        }
    }

    private final SweepPlan plan;
    private final Scope scope;
    private final Predictions.Classes classes = new Predictions.Classes();
    private final Grouping<Predictions> groups;

    static Kind kind(SweepPlan plan) {
        return new Kind(
                TableKind.SWEEP,
                scope -> new SweepTable(plan, scope),
                levels -> Kind.Behind.alone(plan.trials(), plan.by()),
                Kind.Account.of("A sweep gives the mean and the central 95% of " + Numerals.count(plan.draws())
                        + " Monte Carlo draws, each of one reply to every example."),
                Kind.Standing.of(Kind.Rank.DESCRIBES, plan),
                List.of(),
                unit -> List.of(new View(
                        plan.id(),
                        plan.trials(),
                        plan.by(),
                        List.of(),
                        List.of(ClassificationPlan.EXAMPLE),
                        Measure.OF_A_CLASSIFIER,
                        null)));
    }

    private SweepTable(SweepPlan plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        groups = new Grouping<>(plan.trials(), plan.by(), () -> new Predictions(classes));
    }

    @Override
    public void add(Trial trial) {
        groups.groupOf(trial).ifPresent(group -> group.add(trial));
    }

    @Override
    public List<Line> rows(Map<String, List<? extends Row>> earlier) {
        return groups.entries().stream()
                .flatMap(entry -> lines(entry.levels(), entry.group()))
                .toList();
    }

    private Stream<Line> lines(Map<String, String> levels, Predictions group) {
        Map<Profile, Integer> profiles = profiles(group.sorted());
        Map<Metric, DescriptiveStatistics> scores = new LinkedHashMap<>();
        Arrays.stream(Metric.values()).forEach(metric -> scores.put(metric, new DescriptiveStatistics()));
        Coins coins = new Coins(plan.seed());
        for (int draw = 0; draw < plan.draws(); draw++) {
            Outcomes drawn = draw(profiles, coins);
            scores.forEach(
                    (metric, values) -> Optional.ofNullable(metric.of(drawn)).ifPresent(values::addValue));
        }
        long examples = profiles.values().stream().mapToLong(Integer::longValue).sum();
        Outcomes all = group.outcomes();
        return scores.entrySet().stream().map(score -> {
            Metric metric = score.getKey();
            DescriptiveStatistics values = score.getValue();
            boolean any = values.getN() > 0;
            return new Line(
                    scope.where(levels),
                    metric.word(),
                    new Group(
                                    examples,
                                    any ? values.getMean() : null,
                                    any ? values.getStandardDeviation() : null,
                                    group.excluded(metric))
                            .counting(Counted.EXAMPLES, metric.n(all)),
                    metric.n(all),
                    values.getN(),
                    any ? central(values) : null);
        });
    }

    private static Map<Profile, Integer> profiles(Predictions sorted) {
        Map<Profile, Integer> profiles = new LinkedHashMap<>();
        for (int next = 0; next < sorted.size(); ) {
            Predictions.Reply first = sorted.get(next);
            Profile profile = new Profile(first.label(), 0, 0, 0);
            while (next < sorted.size() && sorted.get(next).example() == first.example()) {
                profile = profile.plus(sorted.get(next++).outcome());
            }
            profiles.merge(profile, 1, Integer::sum);
        }
        return profiles;
    }

    private Outcomes draw(Map<Profile, Integer> profiles, Coins coins) {
        Outcomes drawn = new Outcomes(classes.size());
        profiles.forEach((profile, examples) -> {
            int parsed = coins.successes(examples, profile.parsed(), profile.replies());
            drawn.add(profile.label(), examples, parsed, coins.successes(parsed, profile.correct(), profile.parsed()));
        });
        return drawn;
    }

    private static Difference.Interval central(DescriptiveStatistics values) {
        Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
        percentile.setData(values.getValues());
        double tail = 100 * (1 - Difference.CONFIDENCE) / 2;
        return new Difference.Interval(percentile.evaluate(tail), percentile.evaluate(100 - tail));
    }
}
