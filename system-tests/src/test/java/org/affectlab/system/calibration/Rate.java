package org.affectlab.system.calibration;

import static org.apache.commons.math3.special.Beta.regularizedBeta;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The share of tests that gave an arrow, over independent copies of a null model. */
final class Rate {
    private record Count(long tests, long arrows) {
        Count plus(Count other) {
            return new Count(tests + other.tests, arrows + other.arrows);
        }
    }

    private final Map<Integer, Count> byCopy = new HashMap<>();

    void add(int copy, boolean arrow) {
        byCopy.merge(copy, new Count(1, arrow ? 1 : 0), Count::plus);
    }

    long tests() {
        return byCopy.values().stream().mapToLong(Count::tests).sum();
    }

    /** The binomial chance of so many arrows or more from a test that keeps its level. Fewer are no fault. */
    double chanceAt(double alpha) {
        if (arrows() == 0) {
            return 1;
        }
        double effect = designEffect();
        return regularizedBeta(alpha, arrows() / effect, (tests() - arrows()) / effect + 1);
    }

    private long arrows() {
        return byCopy.values().stream().mapToLong(Count::arrows).sum();
    }

    private double share() {
        return (double) arrows() / tests();
    }

    /** The rows of one copy share a control, and err together. This is by how much that widens the variance. */
    private double designEffect() {
        double share = share();
        if (share == 1) {
            return (double) tests() / byCopy.size();
        }
        double between = byCopy.values().stream()
                .mapToDouble(count -> Math.pow(count.arrows() - share * count.tests(), 2))
                .sum();
        return Math.max(1, between / (tests() * share * (1 - share)));
    }

    @Override
    public String toString() {
        return tests() == 0 ? "–" : String.format(Locale.ROOT, "%.1f%% of %,d", 100 * share(), tests());
    }
}
