package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A measure's mean at each level of one factor, side by side, and the spread of those means.
 *
 * @param by the factors whose levels make the rows
 * @param across the factor whose levels stand side by side; if absent, the repeats do
 */
public record SpreadPlan(
        String id,
        String title,
        Map<String, String> trials,
        List<String> by,
        @Nullable String across,
        String measure) implements TablePlan {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.spread(this);
    }
}
