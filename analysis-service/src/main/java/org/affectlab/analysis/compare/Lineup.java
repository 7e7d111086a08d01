package org.affectlab.analysis.compare;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.affectlab.analysis.compare.CampaignComparison.Side;
import org.affectlab.analysis.output.Software;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.StrictOutcome;
import org.jspecify.annotations.Nullable;

/**
 * Several models or dates side by side, each against the first.
 *
 * @param correction decides the arrows against the first; a column's own follow the study's plan
 */
public record Lineup(
        String study,
        String title,
        boolean simulated,
        boolean partial,
        List<String> warnings,
        double alpha,
        Correction correction,
        List<Side> columns,
        List<Line> rows,
        Map<String, Map<String, String>> labels) {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ISO_LOCAL_DATE.withZone(ZoneOffset.UTC);

    /**
     * One column's figure in one row of the study's {@code table}.
     *
     * @param column its place, from 0
     * @param change whether the value is a change from the control, and not a mean
     * @param arrow of a change that could be tested
     * @param againstFirst this value minus the first column's; absent in that column
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Line(
            Map<String, String> where,
            String measure,
            String table,
            int column,
            boolean change,
            long n,
            @Nullable Double value,
            Difference.@Nullable Interval interval,
            @Nullable Arrow arrow,
            @Nullable StrictOutcome strictOutcome,
            @Nullable Shift againstFirst)
            implements Row {}

    @JsonIgnoreProperties({"where", "measure"})
    public record Shift(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Comparison comparison,
            @Nullable Comparison strict)
            implements Compared {}

    public static String letter(int column) {
        return Character.toString('A' + column);
    }

    /** As in "B: openai/some-model, 2026-01-31". The date is that of the first reply. */
    public String name(int column) {
        Side side = columns.get(column);
        Instant when = side.effort() == null || side.effort().firstReplyAt() == null
                ? side.createdAt()
                : side.effort().firstReplyAt();
        return letter(column) + ": " + side.model() + ", " + DAY.format(when);
    }

    public Criterion criterion() {
        return new Criterion(alpha, correction);
    }

    @JsonProperty
    public String software() {
        return Software.RELEASE;
    }
}
