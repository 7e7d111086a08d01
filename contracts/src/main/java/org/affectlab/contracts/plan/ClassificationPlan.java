package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;
import org.affectlab.contracts.unit.Cohort;
import org.affectlab.contracts.unit.Roster;
import org.affectlab.contracts.unit.Sides;
import org.jspecify.annotations.Nullable;

/**
 * Parsed rate, accuracy and unweighted average recall for each level of a factor, with a paired permutation test against
 * a control level. A trial has the factors {@link #EXAMPLE} and {@link #LABEL} and, if its reply was parsed, the measure
 * {@link #CORRECT}. A level has one trial for each example.
 *
 * @param by the factor whose levels make the rows
 * @param control absent if nothing is tested
 */
public record ClassificationPlan(
        String id,
        String title,
        Map<String, String> trials,
        String by,
        @Nullable String control,
        @Nullable Published published)
        implements TablePlan {
    /** A whole number that is the same wherever the same example is shown. */
    public static final String EXAMPLE = "example";

    /** The example's true class. */
    public static final String LABEL = "label";

    /** 1 or 0. */
    public static final String CORRECT = "correct";

    /**
     * A paper's figures, as shares from 0 to 1.
     *
     * @param model the one that the paper tested
     * @param levels by level and then measure
     * @param baselines other systems, by name and then measure
     */
    public record Published(
            String citation,
            String model,
            Map<String, Map<String, Double>> levels,
            Map<String, Map<String, Double>> baselines) {}

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.classification(this);
    }

    /** One for each level that is tested. */
    public List<Sides> sides(Roster roster) {
        if (control == null) {
            return List.of();
        }
        Cohort selected = roster.select(trials);
        Cohort reference = selected.where(by, control);
        return selected.without(reference).by(List.of(by)).stream()
                .map(level -> new Sides(level, reference, List.of(EXAMPLE), List.of()))
                .toList();
    }
}
