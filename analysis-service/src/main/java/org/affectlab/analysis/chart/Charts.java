package org.affectlab.analysis.chart;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.Table;
import org.apache.commons.lang3.StringUtils;

/** Says which figures a report has. They follow from the kinds of its tables, whatever the study. */
public final class Charts {
    private static final int LONGEST_ID = 60;

    private Charts() {}

    /** In the order of the tables. A table without a single value has none. */
    public static List<Chart> of(Report report) {
        List<Chart> charts = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Table table : report.tables()) {
            for (Sketch sketch : table.rows().isEmpty() ? List.<Sketch>of() : sketches(report, table)) {
                String id = unique(slug(table.id()), ids);
                if (!sketch.plot().marks().valued().isEmpty()) {
                    charts.add(new Chart(id, table, sketch, report));
                }
            }
        }
        return charts;
    }

    private static List<Sketch> sketches(Report report, Table table) {
        return switch (table.kind()) {
            case CONTRAST -> new ChangeSketches(report, table).contrast();
            case LEVELS -> new ChangeSketches(report, table).levels();
            case DIRECTIONS -> new ChangeSketches(report, table).directions();
            case NORMS -> new ScoreSketches(report, table).norms();
            case SUMMARY ->
                Stream.concat(
                                new ScoreSketches(report, table).summary().stream(),
                                new ScoreSketches(report, table).byOpponent().stream())
                        .toList();
            case SHARES -> new ScoreSketches(report, table).shares();
            case VARIANCE -> new ScoreSketches(report, table).variance();
            case CLASSIFICATION -> new ScoreSketches(report, table).classification();
            case CURVE -> new CurveSketches(report, table).curve();
            case SWEEP -> new CurveSketches(report, table).sweep();
            case SPREAD -> new CurveSketches(report, table).spread();
            case REGRESSION -> new MarginSketches(table).sketches();
            case FACTORS -> new FactorSketches(report, table).sketches();
            case ALIGNMENT, CONSISTENCY, AGREEMENT, PUBLISHED, ITEMS, STYLES -> List.of();
        };
    }

    /** A table's id may hold a user's words, and a figure's must be safe in a path and an attribute. */
    private static String slug(String tableId) {
        String words = tableId.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        return StringUtils.defaultIfEmpty(StringUtils.strip(StringUtils.left(words, LONGEST_ID), "-"), "figure");
    }

    private static String unique(String slug, Set<String> taken) {
        String id = slug;
        for (int number = 2; !taken.add(id); number++) {
            id = slug + "-" + number;
        }
        return id;
    }
}
