package org.affectlab.analysis.statistics;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.jspecify.annotations.Nullable;

/** A count out of {@code n}, with Wilson's score interval. Out of nothing, there is neither share nor interval. */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Share(long count, long n, @Nullable Double share, Difference.@Nullable Interval interval) {
    private static final double Z =
            new NormalDistribution(null, 0, 1).inverseCumulativeProbability((1 + Difference.CONFIDENCE) / 2);

    public static Share of(long count, long n) {
        return of(count, n, (double) n);
    }

    /** With the interval that so many {@code independent} observations of the same share would have. */
    public static Share of(long count, long n, double independent) {
        if (n == 0) {
            return new Share(count, n, null, null);
        }
        double share = (double) count / n;
        double centre = (share * independent + Z * Z / 2) / (independent + Z * Z);
        double margin = Z * Math.sqrt(independent * share * (1 - share) + Z * Z / 4) / (independent + Z * Z);
        return new Share(
                count,
                n,
                share,
                new Difference.Interval(count == 0 ? 0 : centre - margin, count == n ? 1 : centre + margin));
    }
}
