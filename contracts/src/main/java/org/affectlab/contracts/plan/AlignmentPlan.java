package org.affectlab.contracts.plan;

import java.util.List;

/**
 * How each model compares with people, drawn from other tables of the plan.
 *
 * @param contrast the table whose arrows and changes are compared with the human ones
 * @param summaries the tables whose score levels are compared with the human ones
 */
public record AlignmentPlan(String id, String title, String contrast, List<String> summaries) implements TablePlan {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.alignment(this);
    }

    /** Those of its summaries that have people beside them. */
    public List<SummaryPlan> summariesIn(AnalysisPlan plan) {
        return plan.tables().stream()
                .filter(table -> summaries.contains(table.id()))
                .map(SummaryPlan.class::cast)
                .filter(summary -> summary.humans() != null)
                .toList();
    }
}
