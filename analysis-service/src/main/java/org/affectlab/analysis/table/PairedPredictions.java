package org.affectlab.analysis.table;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.PairedPermutation;

/** Two groups' replies to the examples that a metric counts in both. */
final class PairedPredictions {
    private final Metric metric;
    private final Outcomes treated;
    private final Outcomes control;
    private final int[] gains;
    private final int[] losses;

    /** Both groups are sorted, and have at most one reply to an example. */
    PairedPredictions(Metric metric, Predictions first, Predictions second, int classes, Set<Long> copies) {
        this.metric = metric;
        treated = new Outcomes(classes);
        control = new Outcomes(classes);
        gains = new int[classes];
        losses = new int[classes];
        for (int left = 0, right = 0; left < first.size() && right < second.size(); ) {
            Predictions.Reply one = first.get(left);
            Predictions.Reply other = second.get(right);
            if (one.example() == other.example() && !copies.contains(one.example())) {
                add(one.label(), one.outcome(), other.outcome());
            }
            left += one.example() <= other.example() ? 1 : 0;
            right += other.example() <= one.example() ? 1 : 0;
        }
    }

    ClassificationTable.Pairing pairing() {
        return new ClassificationTable.Pairing(
                metric.n(treated),
                metric.of(treated),
                metric.of(control),
                Arrays.stream(gains).sum(),
                Arrays.stream(losses).sum());
    }

    Difference test(double alpha) {
        Double first = metric.of(treated);
        Double second = metric.of(control);
        if (first == null || second == null) {
            return ClassificationTable.UNTESTED;
        }
        int[] totals = metric.totals(treated);
        int pairs = metric.n(treated);
        PairedPermutation.Result result = PairedPermutation.test(IntStream.range(0, totals.length)
                .mapToObj(label -> new PairedPermutation.Stratum(
                        metric.byClass() ? totals[label] : pairs, gains[label], losses[label]))
                .toList());
        double delta = first - second;
        return new Difference(
                delta,
                null,
                null,
                result.exact() ? Difference.Method.PERMUTATION : Difference.Method.RANDOMISATION,
                null,
                null,
                result.p(),
                Arrow.of(delta, result.p(), alpha),
                null);
    }

    private void add(int label, Predictions.Outcome one, Predictions.Outcome other) {
        if (!metric.parsedOnly() || (one.parsed() && other.parsed())) {
            treated.add(label, one);
            control.add(label, other);
            if (metric.hit(one) != metric.hit(other)) {
                (metric.hit(one) ? gains : losses)[label]++;
            }
        }
    }
}
