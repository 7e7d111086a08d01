package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.contracts.unit.Cohort;
import org.affectlab.contracts.unit.Roster;
import org.affectlab.contracts.unit.Sides;

/**
 * Each level of each factor against the factor's other levels together. The p-values of one model are one family
 * for correction.
 *
 * @param unit if not empty, a strict test stands beside the first, as in a {@link ContrastPlan}
 */
public record LevelsPlan(
        String id,
        String title,
        Map<String, String> trials,
        List<String> factors,
        List<String> unit,
        List<String> measures)
        implements TablePlan {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.levels(this);
    }

    /** One for each level of each factor. */
    public Stream<Sides> sides(Roster roster) {
        Cohort selected = roster.select(trials);
        return factors.stream().flatMap(factor -> {
            Cohort all = selected.having(factor);
            return all.by(List.of(factor)).stream().map(level -> new Sides(level, all.without(level), List.of(), unit));
        });
    }
}
