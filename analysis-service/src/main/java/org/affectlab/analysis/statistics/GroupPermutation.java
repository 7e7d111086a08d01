package org.affectlab.analysis.statistics;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.affectlab.analysis.statistics.PairedPermutation.Result;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * The two-sided permutation test of two groups' means: the share of all ways to deal the values into groups of these sizes
 * that give a difference at least as far from zero. Equal values are dealt together, so few distinct values make few terms.
 */
final class GroupPermutation {
    static final int DRAWS = 20_000;
    private static final int MOST_STEPS = 200_000;

    /** Each draw takes time in proportion to the smaller group. */
    private static final int MOST_DEALT = 500;

    /** Relative to the values, sums this close are equal but for rounding. */
    private static final double TIE = 1e-10;

    /** Less their mean, so that the smaller group's sum is in proportion to the difference of means. */
    private final double[] values;

    private final int dealt;
    private final double bound;

    /** Where each run of equal values starts, and at last their number. */
    private final int[] starts;

    private int steps;

    private GroupPermutation(double[] smaller, double[] larger) {
        double[] all = DoubleStream.concat(Arrays.stream(smaller), Arrays.stream(larger))
                .sorted()
                .toArray();
        double mean = Arrays.stream(all).average().orElseThrow();
        values = Arrays.stream(all).map(value -> value - mean).toArray();
        dealt = smaller.length;
        bound = Math.abs(Arrays.stream(smaller).map(value -> value - mean).sum())
                - TIE * dealt * Math.max(Math.abs(all[0]), Math.abs(all[all.length - 1]));
        starts = IntStream.rangeClosed(0, all.length)
                .filter(at -> at == 0 || at == all.length || all[at] != all[at - 1])
                .toArray();
    }

    /** Absent if both groups are too large to deal, where Student's test is the permutation test's limit. */
    static Optional<Result> test(double[] one, double[] other) {
        return (one.length <= other.length ? new GroupPermutation(one, other) : new GroupPermutation(other, one))
                .result();
    }

    private Optional<Result> result() {
        if (dealt > MOST_DEALT && starts.length > MOST_DEALT) {
            return Optional.empty();
        }
        double p = tail(0, dealt, 0, -CombinatoricsUtils.binomialCoefficientLog(values.length, dealt));
        if (steps <= MOST_STEPS) {
            return Optional.of(new Result(Math.min(1, p), true));
        }
        return dealt > MOST_DEALT ? Optional.empty() : Optional.of(new Result(sampled(), false));
    }

    /** Deals {@code left} more values from the runs that start at {@code from}, and gives up after too many steps. */
    private double tail(int from, int left, double sum, double logChance) {
        if (left == 0) {
            return Math.abs(sum) >= bound ? Math.exp(logChance) : 0;
        }
        double tail = 0;
        for (int run = from; values.length - starts[run] >= left && steps <= MOST_STEPS; run++) {
            int length = starts[run + 1] - starts[run];
            double logWays = 0;
            for (int taken = 1; taken <= Math.min(length, left); taken++) {
                steps++;
                logWays += Math.log((length - taken + 1.0) / taken);
                tail += tail(run + 1, left - taken, sum + taken * values[starts[run]], logChance + logWays);
            }
        }
        return tail;
    }

    /** The observed arrangement counts as one draw, so p is never 0. */
    private double sampled() {
        SplittableRandom random = new SplittableRandom(0);
        double[] deck = values.clone();
        int extreme = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            double sum = 0;
            for (int next = 0; next < dealt; next++) {
                int chosen = random.nextInt(next, deck.length);
                double value = deck[chosen];
                deck[chosen] = deck[next];
                deck[next] = value;
                sum += value;
            }
            extreme += Math.abs(sum) >= bound ? 1 : 0;
        }
        return (extreme + 1.0) / (DRAWS + 1);
    }
}
