package org.affectlab.analysis.statistics;

import org.affectlab.analysis.statistics.Difference.Interval;
import org.jspecify.annotations.Nullable;

public final class MeanInterval {
    private MeanInterval() {}

    /** Student's interval. Absent if nothing varies, since a width of zero would claim certainty. */
    public static @Nullable Interval of(Sample sample) {
        return sample.n() < 2 ? null : around(sample.mean(), sample.varianceOfMean(), sample.n());
    }

    /** The same for a mean that rests on so many independent {@code units}. */
    public static @Nullable Interval around(double mean, double varianceOfMean, long units) {
        if (units < 2 || varianceOfMean == 0) {
            return null;
        }
        double margin = Tails.criticalT(Difference.CONFIDENCE, units - 1.0) * Math.sqrt(varianceOfMean);
        return new Interval(mean - margin, mean + margin);
    }
}
