package org.affectlab.analysis.statistics;

import java.util.Arrays;
import java.util.List;

/**
 * Observations in summary.
 *
 * @param mean NaN if there is no observation
 * @param variance with the divisor n − 1; NaN if there are fewer than two
 */
public record Sample(long n, double mean, double variance) {
    public static final Sample EMPTY = new Sample(0, Double.NaN, Double.NaN);

    public static Sample withSd(long n, double mean, double sd) {
        return n == 0 ? EMPTY : new Sample(n, mean, n < 2 ? Double.NaN : sd * sd);
    }

    /** Of observations that are 0 or 1. */
    public static Sample ofShare(long n, double share) {
        return withSd(n, share, Math.sqrt(share * (1 - share) * n / (n - 1.0)));
    }

    public static Sample of(double... values) {
        RunningSample all = new RunningSample();
        Arrays.stream(values).forEach(all::add);
        return all.sample();
    }

    /** The sample that all the observations behind these would make. */
    public static Sample pool(List<Sample> parts) {
        RunningSample all = new RunningSample();
        parts.forEach(all::addAll);
        return all.sample();
    }

    public double sd() {
        return Math.sqrt(variance);
    }

    double df() {
        return n - 1.0;
    }

    double squares() {
        return n < 2 ? 0 : variance * df();
    }

    double varianceOfMean() {
        return variance / n;
    }
}
