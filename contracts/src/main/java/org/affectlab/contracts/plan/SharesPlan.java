package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;

/**
 * How often each word of a category occurs, as a count and a share with its interval.
 *
 * @param by the factors whose levels make the rows
 * @param category the name under which trials record it
 * @param words listed first and in this order, even if they never occur
 */
public record SharesPlan(
        String id, String title, Map<String, String> trials, List<String> by, String category, List<String> words)
        implements TablePlan {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.shares(this);
    }
}
