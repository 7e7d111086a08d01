package org.affectlab.analysis.factor;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/** An exploratory solution. Its factors stand in the order of their variance, each turned so that its loadings add up to a positive sum. */
public final class Exploration {
    private final Extraction extraction;
    private final DMatrixRMaj pattern;
    private final DMatrixRMaj correlations;
    private final List<Integer> order;

    /** No item may be constant. Throws {@link Unsolvable}. */
    public Exploration(Covariances items, int factors) {
        extraction = Extraction.of(items.correlations(), factors);
        Oblimin rotated = Oblimin.of(extraction.loadings());
        pattern = rotated.pattern();
        correlations = rotated.correlations();
        DMatrixRMaj variances = Algebra.times(correlations, Algebra.cross(pattern, pattern));
        order = IntStream.range(0, factors)
                .boxed()
                .sorted(Comparator.comparingDouble(axis -> -variances.get(axis, axis)))
                .toList();
    }

    /** Tucker's coefficient. */
    public static double congruence(double[] one, double[] other) {
        double lengths = Math.sqrt(product(one, one) * product(other, other));
        return lengths == 0 ? 0 : product(one, other) / lengths;
    }

    public static double product(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(place -> one[place] * other[place])
                .sum();
    }

    public int factors() {
        return order.size();
    }

    /** One for each item. */
    public double[] loadings(int factor) {
        int axis = order.get(factor);
        double sign = sign(axis);
        return IntStream.range(0, pattern.numRows)
                .mapToDouble(item -> sign * pattern.get(item, axis))
                .toArray();
    }

    public double correlation(int one, int other) {
        return sign(order.get(one)) * sign(order.get(other)) * correlations.get(order.get(one), order.get(other));
    }

    public double communality(int item) {
        return 1 - extraction.uniqueness(item);
    }

    public boolean heywood() {
        return extraction.atBound();
    }

    private double sign(int axis) {
        return IntStream.range(0, pattern.numRows)
                                .mapToDouble(item -> pattern.get(item, axis))
                                .sum()
                        < 0
                ? -1
                : 1;
    }
}
