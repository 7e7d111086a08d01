package org.affectlab.analysis.compare;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.affectlab.analysis.output.Software;
import org.affectlab.analysis.report.Counts;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.trial.Effort;
import org.jspecify.annotations.Nullable;

/**
 * The JSON comparison, from which every other format is drawn. Each difference is B minus A.
 *
 * @param warnings what every format must say before anything else
 * @param differences between the two designs
 * @param labels display names, by factor and then level
 * @param headline each side's change from the control; its tests are a family of their own
 */
public record CampaignComparison(
        String study,
        String title,
        boolean simulated,
        boolean partial,
        List<String> warnings,
        double alpha,
        Correction correction,
        double confidence,
        Side a,
        Side b,
        List<Setting> differences,
        Matching matching,
        Totals totals,
        List<Section> tables,
        Map<String, Map<String, String>> labels,
        List<Lineup.Line> headline) {
    /** Without a headline. */
    public CampaignComparison(
            String study,
            String title,
            boolean simulated,
            boolean partial,
            List<String> warnings,
            double alpha,
            Correction correction,
            double confidence,
            Side a,
            Side b,
            List<Setting> differences,
            Matching matching,
            Totals totals,
            List<Section> tables,
            Map<String, Map<String, String>> labels) {
        this(
                study,
                title,
                simulated,
                partial,
                warnings,
                alpha,
                correction,
                confidence,
                a,
                b,
                differences,
                matching,
                totals,
                tables,
                labels,
                List.of());
    }

    @JsonProperty
    public String software() {
        return Software.RELEASE;
    }

    public CampaignComparison ledBy(List<Lineup.Line> changes) {
        return new CampaignComparison(
                study,
                title,
                simulated,
                partial,
                warnings,
                alpha,
                correction,
                confidence,
                a,
                b,
                differences,
                matching,
                totals,
                tables,
                labels,
                changes);
    }

    public Criterion criterion() {
        return new Criterion(alpha, correction);
    }

    /** Imported answers have no {@code effort}. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Side(
            String id,
            String name,
            String model,
            boolean simulated,
            Instant createdAt,
            Counts trials,
            @Nullable Effort effort) {
        public boolean partial() {
            return trials.finished() < trials.total();
        }
    }

    /** A value is absent on the side that does not have the setting. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Setting(
            String name, @Nullable String a, @Nullable String b) {}

    /**
     * Trials, answered or not.
     *
     * @param otherStimulus keys that both sides have, for different texts; their trials are among those left alone
     */
    public record Matching(long pairs, long onlyA, long onlyB, long otherStimulus) {}

    /**
     * Rows, each counted once however many tables show it.
     *
     * @param tested the size of the family that p-values are corrected for
     * @param untestedUnequal rows whose means differ, but that allow no test
     * @param unanswered rows in which a side has no answer, and so no mean
     */
    public record Totals(
            long rows,
            long paired,
            long tested,
            long arrows,
            long removedByStrict,
            long heldByStrict,
            long untestedUnequal,
            long unanswered) {
        /** As in release 0.1.0. */
        public Totals(
                long rows,
                long paired,
                long tested,
                long arrows,
                long removedByStrict,
                long untestedUnequal,
                long unanswered) {
            this(rows, paired, tested, arrows, removedByStrict, 0, untestedUnequal, unanswered);
        }
    }

    /** {@code unit} names the factors within whose levels the strict test averages. */
    public record Section(String id, String title, List<String> unit, List<Line> rows, boolean ofShares) {
        /** As in release 0.1.0. */
        public Section(String id, String title, List<String> unit, List<Line> rows) {
            this(id, title, unit, rows, false);
        }
    }

    public record Means(double a, double b) {}

    /**
     * One measure in one group of trials: B, with A as its reference.
     *
     * @param changed the matched trials whose two values differ
     * @param ofAllAnswers present where pairing left answers out, so that the row's means are not the reports'
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Line(
            Map<String, String> where,
            String measure,
            boolean paired,
            @Nullable Long changed,
            @JsonUnwrapped Comparison comparison,
            @Nullable Comparison strict,
            @Nullable Means ofAllAnswers)
            implements Compared {
        /** As in release 0.1.0. */
        public Line(
                Map<String, String> where,
                String measure,
                boolean paired,
                @Nullable Long changed,
                Comparison comparison,
                @Nullable Comparison strict) {
            this(where, measure, paired, changed, comparison, strict, null);
        }

        /** As when a side has too few units. */
        public boolean untestedUnequal() {
            Double delta = comparison.difference().delta();
            return !comparison.difference().tested() && delta != null && Math.abs(delta) > 1e-10;
        }
    }
}
