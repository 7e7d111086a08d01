package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Mean and spread of each measure, with Cronbach's alpha where the measure is a questionnaire's subscale.
 *
 * @param by the factors whose levels make the rows
 * @param humans which of the human sample's two measurements stands beside each row, if any
 */
public record SummaryPlan(
        String id,
        String title,
        Map<String, String> trials,
        List<String> by,
        List<String> measures,
        HumanSample.@Nullable Phase humans)
        implements TablePlan {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.summary(this);
    }
}
