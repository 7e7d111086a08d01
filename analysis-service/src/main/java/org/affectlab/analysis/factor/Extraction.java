package org.affectlab.analysis.factor;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.affectlab.analysis.output.Numerals;
import org.ejml.data.DMatrixRMaj;

/** Unrotated common factors by maximum likelihood, found by scoring on the logarithms of the uniquenesses (Jöreskog, 1967). */
final class Extraction {
    /** The bound that R's factanal sets. */
    private static final double LEAST_UNIQUENESS = 0.005;

    private static final double FLOOR = Math.log(LEAST_UNIQUENESS);
    private static final double FLAT = 1e-6;
    private static final int MOST_STEPS = 2000;

    private final DMatrixRMaj correlations;
    private final int factors;
    private final double[] logUniqueness;
    private final Spectrum spectrum;
    private final int kept;

    private Extraction(DMatrixRMaj correlations, int factors, double[] logUniqueness) {
        this.correlations = correlations;
        this.factors = factors;
        this.logUniqueness = logUniqueness;
        DMatrixRMaj scaled = correlations.createLike();
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column < size(); column++) {
                scaled.set(
                        row,
                        column,
                        correlations.get(row, column) * Math.exp(-(logUniqueness[row] + logUniqueness[column]) / 2));
            }
        }
        spectrum = Spectrum.of(scaled);
        kept = (int) IntStream.range(0, factors)
                .filter(rank -> spectrum.value(rank) > 1)
                .count();
    }

    static Extraction of(DMatrixRMaj correlations, int factors) {
        int size = correlations.numRows;
        if ((size - factors) * (size - factors) < size + factors) {
            throw new Unsolvable(size + " items are too few for " + Numerals.count(factors, "factor") + ".");
        }
        DMatrixRMaj inverse = Algebra.inverse(correlations);
        Extraction current = new Extraction(
                correlations,
                factors,
                IntStream.range(0, size)
                        .mapToDouble(item -> bounded(Math.log((1 - 0.5 * factors / size) / inverse.get(item, item))))
                        .toArray());
        for (int step = 0; step < MOST_STEPS; step++) {
            double[] gradient = current.gradient();
            if (Algebra.largestSize(gradient) < FLAT) {
                return current;
            }
            Extraction from = current;
            // At a bound, the scoring step need not lead downhill; the gradient always does.
            Optional<Extraction> next = from.along(Algebra.scoringStep(from.information(gradient), gradient))
                    .or(() -> from.along(gradient));
            if (next.isEmpty()) {
                return current;
            }
            current = next.get();
        }
        throw new Unsolvable("The search for the factors did not converge.");
    }

    private static double bounded(double logUniqueness) {
        return Math.max(FLOOR, Math.min(0, logUniqueness));
    }

    private int size() {
        return correlations.numRows;
    }

    private double discrepancy() {
        return IntStream.range(kept, size())
                .mapToDouble(spectrum::value)
                .map(value -> value - Math.log(value) - 1)
                .sum();
    }

    /** Zero for an item that is held at a bound. */
    private double[] gradient() {
        double[] gradient = new double[size()];
        for (int rank = kept; rank < size(); rank++) {
            double[] vector = spectrum.vector(rank);
            for (int item = 0; item < size(); item++) {
                gradient[item] += (1 - spectrum.value(rank)) * vector[item] * vector[item];
            }
        }
        for (int item = 0; item < size(); item++) {
            if (gradient[item] > 0 ? logUniqueness[item] <= FLOOR : logUniqueness[item] >= 0) {
                gradient[item] = 0;
            }
        }
        return gradient;
    }

    private DMatrixRMaj information(double[] gradient) {
        DMatrixRMaj information = correlations.createLike();
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column < size(); column++) {
                double projection = row == column ? 1 : 0;
                for (int rank = 0; rank < kept; rank++) {
                    projection -= spectrum.vector(rank)[row] * spectrum.vector(rank)[column];
                }
                boolean free = row == column || (gradient[row] != 0 && gradient[column] != 0);
                information.set(row, column, free ? projection * projection : 0);
            }
        }
        return information;
    }

    private Optional<Extraction> along(double[] step) {
        for (double length = Math.min(1, 1 / Algebra.largestSize(step));
                length * Algebra.largestSize(step) > 1e-10;
                length /= 2) {
            double[] moved = new double[size()];
            for (int item = 0; item < size(); item++) {
                moved[item] = bounded(logUniqueness[item] - length * step[item]);
            }
            Extraction next = new Extraction(correlations, factors, moved);
            if (next.discrepancy() < discrepancy() - 1e-14) {
                return Optional.of(next);
            }
        }
        return Optional.empty();
    }

    /** An item a row. */
    DMatrixRMaj loadings() {
        DMatrixRMaj loadings = new DMatrixRMaj(size(), factors);
        for (int rank = 0; rank < kept; rank++) {
            for (int item = 0; item < size(); item++) {
                loadings.set(
                        item,
                        rank,
                        spectrum.vector(rank)[item] * Math.sqrt(uniqueness(item) * (spectrum.value(rank) - 1)));
            }
        }
        return loadings;
    }

    double uniqueness(int item) {
        return Math.exp(logUniqueness[item]);
    }

    /** A Heywood case: some item would have no variance of its own. */
    boolean atBound() {
        return Arrays.stream(logUniqueness).anyMatch(value -> value <= FLOOR);
    }
}
