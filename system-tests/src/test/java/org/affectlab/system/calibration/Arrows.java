package org.affectlab.system.calibration;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the reports on copies of one null model claim, read from their JSON. */
final class Arrows {
    /** These repeat another table's tests, or compare with people, who do differ from a null model. */
    private static final Set<String> NOT_NULL = Set.of("directions", "alignment");

    /** One test's arrows, in all tables and in each, so that one table's faults are not lost among the others. */
    static final class Tally {
        final Rate all = new Rate();
        private final Map<String, Rate> byTable = new LinkedHashMap<>(Map.of("all tables", all));

        private void count(String table, int copy, JsonNode test) {
            if (test.hasNonNull("p")) {
                boolean arrow = test.has("arrow")
                        ? !test.get("arrow").asText().equals("none")
                        : test.get("p").asDouble() <= Case.ALPHA;
                all.add(copy, arrow);
                byTable.computeIfAbsent(table, unused -> new Rate()).add(copy, arrow);
            }
        }

        /** The tables with more arrows than a sound test gives with this chance. */
        List<String> rarerThan(double chance) {
            return byTable.entrySet().stream()
                    .filter(table -> table.getValue().chanceAt(Case.ALPHA) < chance)
                    .map(table -> table.getValue() + " in " + table.getKey())
                    .toList();
        }
    }

    final Tally first = new Tally();
    final Tally strict = new Tally();
    private int copies;
    private long comparisons;

    /** Of the next copy. */
    void add(JsonNode report) {
        long before = comparisons;
        for (JsonNode table : report.get("tables")) {
            String kind = table.path("kind").asText();
            for (JsonNode row : table.get("rows")) {
                if (compares(kind, row)) {
                    comparisons++;
                    first.count(table.get("id").asText(), copies, row);
                    strict.count(table.get("id").asText(), copies, row.path("strict"));
                }
            }
        }
        if (comparisons == before) {
            throw new IllegalStateException("The design makes no comparison.");
        }
        copies++;
    }

    int copies() {
        return copies;
    }

    long comparisons() {
        return comparisons;
    }

    long untested() {
        return comparisons - first.all.tests();
    }

    private static boolean compares(String kind, JsonNode row) {
        return switch (kind) {
            // A null model's replies are all parsed, so the other metrics repeat these or never vary.
            case "classification" ->
                row.hasNonNull("pairs")
                        && Set.of("accuracy", "uar").contains(row.get("measure").asText());
            case "variance" -> !row.at("/where/source").asText().equals("residual");
            default -> row.has("p") && !NOT_NULL.contains(kind);
        };
    }
}
