package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.analysis.statistics.Difference.Interval;
import org.affectlab.analysis.statistics.RunningSample;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.contracts.plan.SpreadPlan;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.unit.Cohort;
import org.affectlab.contracts.unit.Counted;
import org.affectlab.contracts.unit.Units;
import org.jspecify.annotations.Nullable;

/** Computes a {@link SpreadPlan}. */
public final class SpreadTable implements Tabulator {
    /** What stands side by side if no factor does. */
    public static final String RUN = "run";

    /** No study has a factor of this name, which exports keep for the repeat. */
    private static final String REPEAT = "repeat";

    /** Beyond this many, runs are summarised and not listed. */
    private static final int MOST_RUNS_LISTED = 10;

    /**
     * The means at each level, taken as observations.
     *
     * @param group n counts the levels that have a mean; what is excluded is trials
     * @param populationSd with the divisor n
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Line(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Group group,
            @Nullable Double populationSd,
            String across,
            Map<String, Part> parts)
            implements Row {}

    /** The trials at one level. The interval is Wilson's if they are all 0 or 1, and otherwise Student's. */
    public record Part(@JsonUnwrapped Group group, @Nullable Interval interval) {}

    private final SpreadPlan plan;
    private final Scope scope;

    static Kind kind(SpreadPlan plan) {
        List<String> finest = Stream.concat(plan.by().stream(), Stream.ofNullable(plan.across()))
                .toList();
        return new Kind(
                TableKind.SPREAD,
                scope -> new SpreadTable(plan, scope),
                levels -> Kind.Behind.alone(
                        plan.trials(), plan.across() != null && levels.containsKey(plan.across()) ? finest : plan.by()),
                Kind.Account.of(),
                Kind.Standing.of(Kind.Rank.NEVER, plan),
                List.of(),
                unit -> List.of(View.scores(plan.id(), plan.trials(), finest, List.of(), List.of(plan.measure()))));
    }

    private SpreadTable(SpreadPlan plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        scope.results().track(List.of(plan.measure()));
    }

    @Override
    public void add(Trial trial) {
        if (plan.across() == null) {
            scope.roster().mark(REPEAT, String.valueOf(trial.repeat() + 1));
        }
    }

    @Override
    public List<Line> rows(Map<String, List<? extends Row>> earlier) {
        String factor = Objects.requireNonNullElse(plan.across(), REPEAT);
        return scope.roster().select(plan.trials()).having(factor).by(plan.by()).stream()
                .map(cohort -> line(cohort, factor))
                .toList();
    }

    private Line line(Cohort cohort, String factor) {
        Observed all = scope.results().of(cohort, plan.measure());
        boolean binary = all.known().allMatch(value -> value == 0 || value == 1);
        List<Cohort> levels = cohort.by(List.of(factor));
        RunningSample means = new RunningSample();
        Map<String, Part> parts = new LinkedHashMap<>();
        for (Cohort level : levels) {
            Description part = new Description(scope.results().of(level, plan.measure()), Units.of(level));
            Optional.ofNullable(part.group().mean()).ifPresent(means::add);
            if (plan.across() != null || levels.size() <= MOST_RUNS_LISTED) {
                parts.put(
                        Objects.requireNonNull(level.levels().get(factor)),
                        new Part(part.group(), part.interval(binary)));
            }
        }
        Sample spread = means.sample();
        return new Line(
                scope.where(cohort.levels()),
                plan.measure(),
                Group.of(spread, all.excluded()).counting(Counted.LEVELS, all.answered()),
                spread.n() < 2 ? null : spread.sd() * Math.sqrt((spread.n() - 1.0) / spread.n()),
                Objects.requireNonNullElse(plan.across(), RUN),
                parts);
    }
}
