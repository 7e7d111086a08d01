package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.affectlab.contracts.plan.LevelsPlan;
import org.affectlab.contracts.trial.Trial;
import org.jspecify.annotations.Nullable;

/** Computes a {@link LevelsPlan}. */
public final class LevelsTable implements Tabulator {
    /** {@code where} has the model and one factor's level. {@code strict} has one observation for each unit. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Line(
            Map<String, String> where,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String label,

            String measure,
            @JsonUnwrapped Comparison comparison,
            @Nullable Double cronbachAlpha,
            @Nullable Comparison strict)
            implements Compared {}

    private final LevelsPlan plan;
    private final Scope scope;
    private final Map<String, Grouping<Reliability>> scales = new HashMap<>();

    static Kind kind(LevelsPlan plan) {
        return new Kind(
                TableKind.LEVELS,
                scope -> new LevelsTable(plan, scope),
                levels -> behind(plan, levels),
                Kind.Account.ofMeans(
                        "We compared each level of a factor with its other levels.", plan.unit(), List.of()),
                Kind.Standing.of(Kind.Rank.TESTS, plan),
                plan.unit(),
                unit -> plan.factors().stream()
                        .map(factor -> View.scores(
                                plan.id() + "-" + factor, plan.trials(), List.of(factor), unit, plan.measures()))
                        .toList());
    }

    private static Kind.Behind behind(LevelsPlan plan, Map<String, String> levels) {
        Map<String, String> own = new HashMap<>(levels);
        own.keySet().retainAll(plan.factors());
        return new Kind.Behind(
                new Kind.Slice(plan.trials(), List.copyOf(own.keySet())),
                new Kind.Slice(plan.trials(), List.of(), own));
    }

    private LevelsTable(LevelsPlan plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        scope.results().track(plan.measures());
        Supplier<Reliability> scale = () -> new Reliability(scope.plan(), plan.measures());
        plan.factors().forEach(factor -> scales.put(factor, new Grouping<>(plan.trials(), List.of(factor), scale)));
    }

    @Override
    public void add(Trial trial) {
        scales.values().forEach(levels -> levels.groupOf(trial).ifPresent(scale -> scale.add(trial)));
    }

    @Override
    public List<Line> rows(Map<String, List<? extends Row>> earlier) {
        List<Tested> rows = plan.sides(scope.roster())
                .flatMap(sides -> Tested.of(sides, plan.measures(), scope))
                .toList();
        return Tested.corrected(rows, scope).stream()
                .map(row -> new Line(
                        scope.where(row.levels()),
                        scope.label(row.levels()),
                        row.measure(),
                        row.first(),
                        cronbachAlpha(row),
                        row.strict()))
                .toList();
    }

    private @Nullable Double cronbachAlpha(Tested row) {
        String factor = row.levels().keySet().iterator().next();
        return Objects.requireNonNull(scales.get(factor)).matching(row.levels()).alpha(row.measure());
    }
}
