package org.affectlab.analysis.report;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.contracts.plan.AnalysisPlan;

/** What a difference must meet to get an arrow. */
public record Criterion(double alpha, Correction correction) {
    public static final String ALPHA = "alpha";
    public static final String CORRECTION = "correction";

    /** A campaign file's α has the same bounds. */
    private static final double LEAST_ALPHA = 0.000001;

    private static final double GREATEST_ALPHA = 0.5;

    public static Criterion of(AnalysisPlan plan) {
        return new Criterion(
                plan.alpha(), Correction.valueOf(plan.committed().correction().toUpperCase(Locale.ROOT)));
    }

    /** This criterion, with whatever the query asks for in its place. */
    public Criterion amendedBy(Query query) {
        List<String> words =
                Arrays.stream(Correction.values()).map(Correction::word).toList();
        return new Criterion(
                query.number(ALPHA, LEAST_ALPHA, GREATEST_ALPHA).orElse(alpha),
                query.all(CORRECTION).isEmpty()
                        ? correction
                        : Correction.valueOf(query.choice(CORRECTION, words).toUpperCase(Locale.ROOT)));
    }

    /** As in {@code Holm p ≤ 0.05}. */
    public String threshold() {
        return correction.symbol() + " ≤ " + plainAlpha();
    }

    /** As in {@code α = 0.05 with Holm's correction}. */
    public String inWords() {
        return "α = " + plainAlpha() + " with " + correction.title();
    }

    private String plainAlpha() {
        return BigDecimal.valueOf(alpha).stripTrailingZeros().toPlainString();
    }
}
