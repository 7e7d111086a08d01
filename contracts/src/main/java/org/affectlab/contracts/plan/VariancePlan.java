package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;

/** The share of each measure's variance that each factor explains beyond the others, in a model of main effects. */
public record VariancePlan(
        String id, String title, Map<String, String> trials, List<String> factors, List<String> measures)
        implements TablePlan {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.variance(this);
    }
}
