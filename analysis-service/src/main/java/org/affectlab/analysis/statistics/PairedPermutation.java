package org.affectlab.analysis.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;

/**
 * The two-tailed paired permutation test for a score that is a weighted sum of hits: the share of all ways to swap the
 * pairs that give a difference at least as far from zero. Only pairs that disagree can move it, so it is a sum over
 * binomial counts.
 */
public final class PairedPermutation {
    /** Pairs that each weigh {@code 1 / size}: those in which only the first hit, and those in which only the second did. */
    public record Stratum(double size, int gains, int losses) {
        int discordant() {
            return gains + losses;
        }

        double difference(int gained) {
            return (2.0 * gained - discordant()) / size;
        }
    }

    public record Result(double p, boolean exact) {}

    static final int DRAWS = 100_000;
    private static final double MOST_TERMS = 5e6;
    /** Differences that are equal but for rounding count as equal. */
    private static final double TIE = 1e-12;

    private PairedPermutation() {}

    /** For any differences within pairs, each of which is a hit that weighs as much as it is large. */
    static Result ofDifferences(double[] differences) {
        double total = Arrays.stream(differences).map(Math::abs).sum();
        return test(Arrays.stream(differences)
                .filter(difference -> difference != 0)
                .mapToObj(difference ->
                        new Stratum(total / Math.abs(difference), difference > 0 ? 1 : 0, difference > 0 ? 0 : 1))
                .toList());
    }

    public static Result test(List<Stratum> strata) {
        Map<Double, Stratum> bySize = new TreeMap<>();
        for (Stratum stratum : strata) {
            bySize.merge(
                    stratum.size(),
                    stratum,
                    (one, other) ->
                            new Stratum(one.size(), one.gains() + other.gains(), one.losses() + other.losses()));
        }
        List<Stratum> merged = List.copyOf(bySize.values());
        double observed = Math.abs(merged.stream()
                .mapToDouble(stratum -> stratum.difference(stratum.gains()))
                .sum());
        if (observed < TIE) {
            return new Result(1, true);
        }
        double terms =
                merged.stream().mapToDouble(stratum -> stratum.discordant() + 1).reduce(1, (a, b) -> a * b);
        if (terms > MOST_TERMS) {
            return new Result(sampled(merged, observed - TIE), false);
        }
        double[][] chances = merged.stream().map(PairedPermutation::chances).toArray(double[][]::new);
        return new Result(Math.min(1, tail(merged, chances, 0, 0, observed - TIE)), true);
    }

    private static double[] chances(Stratum stratum) {
        BinomialDistribution swaps = new BinomialDistribution(null, stratum.discordant(), 0.5);
        return IntStream.rangeClosed(0, stratum.discordant())
                .mapToDouble(swaps::probability)
                .toArray();
    }

    private static double tail(List<Stratum> strata, double[][] chances, int from, double soFar, double bound) {
        if (from == strata.size()) {
            return Math.abs(soFar) >= bound ? 1 : 0;
        }
        double tail = 0;
        for (int gained = 0; gained < chances[from].length; gained++) {
            double further = soFar + strata.get(from).difference(gained);
            tail += chances[from][gained] * tail(strata, chances, from + 1, further, bound);
        }
        return tail;
    }

    /** The observed arrangement counts as one draw, so p is never 0. */
    private static double sampled(List<Stratum> strata, double bound) {
        Coins coins = new Coins(0);
        int extreme = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            double difference = 0;
            for (Stratum stratum : strata) {
                difference += stratum.difference(coins.heads(stratum.discordant()));
            }
            extreme += Math.abs(difference) >= bound ? 1 : 0;
        }
        return (extreme + 1.0) / (DRAWS + 1);
    }
}
