package org.affectlab.analysis.factor;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** The covariances of some variables, with the divisor n − 1. */
public final class Covariances {
    /** A variance or an eigenvalue below this is rounding. */
    private static final double NOTHING = 1e-10;

    private final DMatrixRMaj matrix;
    private final int n;

    private Covariances(DMatrixRMaj matrix, int n) {
        this.matrix = matrix;
        this.n = n;
    }

    /** Of two observations or more, each with a value for every variable. */
    public static Covariances of(List<double[]> observations) {
        int n = observations.size();
        int size = observations.get(0).length;
        DMatrixRMaj centred = new DMatrixRMaj(n, size);
        for (int variable = 0; variable < size; variable++) {
            int column = variable;
            double mean = observations.stream()
                    .mapToDouble(values -> values[column])
                    .average()
                    .orElseThrow();
            for (int row = 0; row < n; row++) {
                centred.set(row, column, (observations.get(row)[column] - mean) / Math.sqrt(n - 1.0));
            }
        }
        return new Covariances(Algebra.cross(centred, centred), n);
    }

    public int n() {
        return n;
    }

    public int size() {
        return matrix.numRows;
    }

    public double variance(int variable) {
        return matrix.get(variable, variable);
    }

    public boolean constant(int variable) {
        return variance(variable) < NOTHING;
    }

    /** Of two sums of variables, each given by its weights. */
    public double between(double[] left, double[] right) {
        double sum = 0;
        for (int row = 0; row < left.length; row++) {
            for (int column = 0; left[row] != 0 && column < right.length; column++) {
                sum += left[row] * right[column] * matrix.get(row, column);
            }
        }
        return sum;
    }

    /** Absent if either sum is constant. */
    public @Nullable Double correlation(double[] left, double[] right) {
        double ofLeft = between(left, left);
        double ofRight = between(right, right);
        return ofLeft < NOTHING || ofRight < NOTHING ? null : between(left, right) / Math.sqrt(ofLeft * ofRight);
    }

    /** Cronbach's α of a sum whose weights are 1, −1 or 0. Absent if it has one term or is constant. */
    public @Nullable Double alpha(double[] weights) {
        int[] terms = terms(weights);
        double total = between(weights, weights);
        double parts = Arrays.stream(terms).mapToDouble(this::variance).sum();
        return terms.length < 2 || total < NOTHING ? null : terms.length / (terms.length - 1.0) * (1 - parts / total);
    }

    /** Of the terms of such a sum, each with its sign. */
    public Covariances ofTerms(double[] weights) {
        int[] terms = terms(weights);
        DMatrixRMaj own = new DMatrixRMaj(terms.length, terms.length);
        for (int row = 0; row < terms.length; row++) {
            for (int column = 0; column < terms.length; column++) {
                own.set(
                        row,
                        column,
                        weights[terms[row]] * weights[terms[column]] * matrix.get(terms[row], terms[column]));
            }
        }
        return new Covariances(own, n);
    }

    private static int[] terms(double[] weights) {
        return IntStream.range(0, weights.length)
                .filter(variable -> weights[variable] != 0)
                .toArray();
    }

    /** No variable may be constant. Throws {@link Unsolvable} if the matrix is singular. */
    DMatrixRMaj correlations() {
        DMatrixRMaj correlations = standardised(matrix);
        if (Spectrum.values(correlations)[size() - 1] < 100 * NOTHING) {
            throw new Unsolvable(
                    "The correlation matrix is singular: some items' answers follow exactly from others'.");
        }
        return correlations;
    }

    static DMatrixRMaj standardised(DMatrixRMaj covariances) {
        DMatrixRMaj correlations = covariances.createLike();
        for (int row = 0; row < covariances.numRows; row++) {
            for (int column = 0; column < covariances.numRows; column++) {
                correlations.set(
                        row,
                        column,
                        covariances.get(row, column)
                                / Math.sqrt(covariances.get(row, row) * covariances.get(column, column)));
            }
        }
        return correlations;
    }
}
