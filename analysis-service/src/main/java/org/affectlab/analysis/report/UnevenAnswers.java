package org.affectlab.analysis.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.Uneven;

/** The warning that names the conditions whose share of answers differs from their reference's. */
public final class UnevenAnswers {
    private static final int MOST_NAMED = 6;

    private UnevenAnswers() {}

    /** Takes the rows table by table. Absent if none is marked. */
    public static Optional<String> warning(
            Stream<? extends List<? extends Row>> tables, Map<String, Map<String, String>> labels) {
        Map<String, Uneven> conditions = new LinkedHashMap<>();
        tables.forEach(rows -> {
            RowNames names = new RowNames(labels, rows);
            for (Row row : rows) {
                Uneven uneven = row.uneven();
                if (uneven != null) {
                    conditions.putIfAbsent(RowNames.join(row.model(), names.levels(row)), uneven);
                }
            }
        });
        if (conditions.isEmpty()) {
            return Optional.empty();
        }
        String named = conditions.entrySet().stream()
                .sorted(Comparator.comparingDouble(condition -> -gap(condition.getValue())))
                .limit(MOST_NAMED)
                .map(condition -> condition.getKey() + " ("
                        + Numerals.percent(condition.getValue().share()) + " against "
                        + Numerals.percent(condition.getValue().referenceShare()) + ")")
                .collect(Collectors.joining("; "));
        int more = conditions.size() - MOST_NAMED;
        return Optional.of(
                "UNEVEN ANSWERS: the share of trials left out differs from the reference's for " + named
                        + (more > 0 ? "; and " + Numerals.count(more) + " more" : "")
                        + ". That alone can make a difference, so these rows are marked, and rest on complete pairs or on the worst case.");
    }

    private static double gap(Uneven uneven) {
        return Math.abs(uneven.share() - uneven.referenceShare());
    }
}
