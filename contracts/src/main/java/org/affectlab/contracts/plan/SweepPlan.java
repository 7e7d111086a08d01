package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;

/**
 * The measures of a {@link ClassificationPlan} where each example has several replies. A Monte Carlo draw picks one reply
 * for each example and scores the set; a row gives the mean and the central 95% of the draws.
 *
 * @param by the factors whose levels make the rows
 */
public record SweepPlan(String id, String title, Map<String, String> trials, List<String> by, int draws, long seed)
        implements TablePlan {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.sweep(this);
    }
}
