package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.analysis.statistics.MainEffects;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.contracts.plan.VariancePlan;
import org.affectlab.contracts.unit.Cohort;
import org.affectlab.contracts.unit.Sides;
import org.affectlab.contracts.unit.Units;
import org.jspecify.annotations.Nullable;

/** Computes a {@link VariancePlan}. */
public final class VarianceTable implements Tabulator {
    /** In {@code where}: a factor's name, or {@link #RESIDUAL}. */
    public static final String SOURCE = "source";

    public static final String RESIDUAL = "residual";

    /**
     * One source of one measure's variance.
     *
     * @param group all the table's trials, with copies counted once
     * @param pCorrected only in a re-analysis with a correction
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Line(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Group group,
            @JsonUnwrapped MainEffects.Term term,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double pCorrected)
            implements Row {
        public boolean significant(double alpha) {
            Double p = pCorrected == null ? term.p() : pCorrected;
            return p != null && p <= alpha;
        }

        private Line within(Family family) {
            Double p = term.p();
            return new Line(where, measure, group, term, p == null ? null : family.decisive(p));
        }
    }

    private final VariancePlan plan;
    private final Scope scope;

    static Kind kind(VariancePlan plan) {
        return new Kind(
                TableKind.VARIANCE,
                scope -> new VarianceTable(plan, scope),
                levels -> Kind.Behind.alone(plan.trials(), List.of()),
                Kind.Account.of("Shares of variance are η² from a main-effects model with type II sums of squares."),
                Kind.Standing.of(Kind.Rank.DESCRIBES, plan),
                List.of(),
                unit -> List.of());
    }

    private VarianceTable(VariancePlan plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        scope.results().track(plan.measures());
    }

    @Override
    public List<Line> rows(Map<String, List<? extends Row>> earlier) {
        Units units = Sides.alone(scope.roster().select(plan.trials()), List.of())
                .units(scope.design().procedure(plan.measures()));
        List<Line> lines = units.count() == 0
                ? List.of()
                : plan.measures().stream()
                        .flatMap(measure -> lines(units, measure).stream())
                        .toList();
        if (scope.correction() == Correction.NONE) {
            return lines;
        }
        Family family = scope.familyOf(lines.stream().map(line -> line.term().p()));
        return lines.stream().map(line -> line.within(family)).toList();
    }

    /** A unit has the levels of its first trial: copies differ in others only where a level changes no request. */
    private List<Line> lines(Units units, String measure) {
        Cohort trials = units.group().cohort();
        Observed observed = scope.results().of(trials, measure);
        UnitTotals totals = new UnitTotals(observed, units.group(), units.count());
        MainEffects effects = new MainEffects(plan.factors().size());
        BitSet entered = new BitSet();
        for (int trial = 0; trial < trials.size(); trial++) {
            int unit = units.group().unit(trial);
            if (totals.hasAnswer(unit) && !entered.get(unit)) {
                entered.set(unit);
                effects.add(Grouping.key(trials.levelsOf(trial, plan.factors()), plan.factors()), totals.mean(unit));
            }
        }
        Group group = Group.of(Sample.of(totals.means(totals::hasAnswer)), observed.excluded())
                .counting(units.counted(units.group()), observed.answered());
        MainEffects.Result result = effects.result();
        List<Line> lines = new ArrayList<>();
        for (int factor = 0; factor < plan.factors().size(); factor++) {
            lines.add(new Line(
                    where(plan.factors().get(factor)),
                    measure,
                    group,
                    result.factors().get(factor),
                    null));
        }
        lines.add(new Line(where(RESIDUAL), measure, group, result.residual(), null));
        return lines;
    }

    private Map<String, String> where(String source) {
        return scope.where(Map.of(SOURCE, source));
    }
}
