package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether a questionnaire's scores mean anything: Cronbach's α, test-retest agreement, acquiescence and identical sheets.
 *
 * @param by the factors whose levels make the rows
 * @param instrument one of the plan's questionnaires
 * @param retest whether there are repeats; trials that agree on every factor are retests of each other
 * @param category a category, such as a type, whose stability is reported too
 */
public record ConsistencyPlan(
        String id,
        String title,
        Map<String, String> trials,
        List<String> by,
        String instrument,
        boolean retest,
        @Nullable String category)
        implements TablePlan {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.consistency(this);
    }
}
