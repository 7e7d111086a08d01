package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.analysis.statistics.ShareTests;
import org.jspecify.annotations.Nullable;

/**
 * Marks a comparison whose two sides left out different shares of their trials, which alone can make a difference.
 *
 * @param bounds of the difference, had the trials left out given the lowest or the highest value that was seen
 * @param p of the row's test at the bound that is worse for the difference; 1 if its sign changes there
 * @param overturns whether the test gives an arrow that it would not give at that bound
 * @param withheld whether the row has lost its arrows for that reason
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Uneven(
        double share,
        double referenceShare,
        Difference.@Nullable Interval bounds,
        @Nullable Double p,
        boolean overturns,
        boolean withheld) {
    /** In a small design, a gap that matters is not yet significant. */
    private static final double WIDE = 0.1 - 1e-9;

    private static final double ALPHA = 0.05;

    /** Absent if the shares are less than ten points apart, and Fisher's test finds no difference. */
    static @Nullable Uneven of(long leftOut, long answered, long referenceLeftOut, long referenceAnswered) {
        if (leftOut + referenceLeftOut == 0 || leftOut + answered == 0 || referenceLeftOut + referenceAnswered == 0) {
            return null;
        }
        Sample own = lost(leftOut, answered);
        Sample other = lost(referenceLeftOut, referenceAnswered);
        return Math.abs(own.mean() - other.mean()) >= WIDE
                        || new ShareTests(ALPHA).independent(own, other).arrow() != Arrow.NONE
                ? new Uneven(own.mean(), other.mean(), null, null, false, false)
                : null;
    }

    private static Sample lost(long leftOut, long answered) {
        return Sample.ofShare(leftOut + answered, (double) leftOut / (leftOut + answered));
    }

    /** Whether the trials left out could account for the whole difference. */
    boolean hidesSign() {
        return bounds != null && bounds.low() <= 1e-10 && bounds.high() >= -1e-10;
    }
}
