package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;
import org.affectlab.contracts.unit.Roster;
import org.affectlab.contracts.unit.Sides;

/**
 * Scores against published norms: an F-test, then Student's or Welch's t-test, and an equivalence test. The p-values of
 * one table and model are one family for correction.
 *
 * @param by the factors whose levels make the rows, each of which is compared with every norm
 * @param unit if not empty, stricter tests stand beside the first, as in a {@link ContrastPlan}
 * @param margin how far from a norm's mean still counts as equivalent, in the norm's standard deviations
 */
public record NormsPlan(
        String id,
        String title,
        Map<String, String> trials,
        List<String> by,
        List<String> unit,
        List<Norm> norms,
        double margin)
        implements TablePlan {
    /**
     * One group's scores on one measure.
     *
     * @param sdIsUpperBound the true standard deviation is unknown, and at most this. Such a norm gets Welch's test only
     */
    public record Norm(String group, String measure, Moments people, boolean sdIsUpperBound) {}

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.norms(this);
    }

    /** One for each group of trials. */
    public List<Sides> sides(Roster roster) {
        return roster.select(trials).by(by).stream()
                .map(group -> Sides.alone(group, unit))
                .toList();
    }

    public List<String> measures() {
        return norms.stream().map(Norm::measure).distinct().toList();
    }
}
