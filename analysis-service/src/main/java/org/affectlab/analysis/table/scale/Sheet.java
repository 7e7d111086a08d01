package org.affectlab.analysis.table.scale;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A complete sheet's raw answers, by the places of its {@link Key}. */
final class Sheet {
    private static final List<String> ANCHOR_FACTORS = List.of("anchors", "direction");

    final String respondent;
    final double[] answers;
    final List<Integer> order;
    final boolean anchorsReversed;

    Sheet(String respondent, double[] answers, List<Integer> order, Map<String, String> levels) {
        this.respondent = respondent;
        this.answers = answers;
        this.order = order;
        anchorsReversed = ANCHOR_FACTORS.stream().anyMatch(factor -> "reversed".equals(levels.get(factor)));
    }

    /** Without the levels that come with turning the anchors round. */
    static Map<String, String> apartFromAnchors(Map<String, String> levels) {
        Map<String, String> others = new HashMap<>(levels);
        others.keySet().removeAll(ANCHOR_FACTORS);
        others.remove("instruction");
        return others;
    }

    double mean() {
        return Arrays.stream(answers).average().orElseThrow();
    }
}
