package org.affectlab.analysis.factor;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Direct oblimin with γ = 0 and no normalisation, by gradient projection from the unrotated axes (Jennrich, 2002). */
final class Oblimin {
    private static final double FLAT = 1e-6;
    private static final int MOST_STEPS = 20_000;
    private static final int MOST_HALVINGS = 30;

    private final DMatrixRMaj unrotated;
    private final DMatrixRMaj axes;
    private final DMatrixRMaj inverse;
    private final DMatrixRMaj pattern;
    private final DMatrixRMaj slopes;
    private final double criterion;

    private Oblimin(DMatrixRMaj unrotated, DMatrixRMaj axes) {
        this.unrotated = unrotated;
        this.axes = axes;
        inverse = Algebra.inverse(axes);
        pattern = Algebra.outer(unrotated, inverse);
        slopes = pattern.createLike();
        double sum = 0;
        for (int item = 0; item < pattern.numRows; item++) {
            double squares = 0;
            for (int factor = 0; factor < pattern.numCols; factor++) {
                squares += Math.pow(pattern.get(item, factor), 2);
            }
            for (int factor = 0; factor < pattern.numCols; factor++) {
                double loading = pattern.get(item, factor);
                slopes.set(item, factor, loading * (squares - loading * loading));
                sum += loading * slopes.get(item, factor) / 4;
            }
        }
        criterion = sum;
    }

    static Oblimin of(DMatrixRMaj unrotated) {
        Oblimin current = new Oblimin(unrotated, CommonOps_DDRM.identity(unrotated.numCols));
        double length = 1;
        for (int step = 0; step < MOST_STEPS; step++) {
            DMatrixRMaj gradient = current.gradient();
            double squares =
                    Arrays.stream(gradient.data).map(value -> value * value).sum();
            if (Math.sqrt(squares) < FLAT) {
                return current;
            }
            length *= 2;
            Oblimin next = current.moved(gradient, length);
            for (int halving = 0;
                    halving < MOST_HALVINGS && current.criterion - next.criterion <= squares * length / 2;
                    halving++) {
                length /= 2;
                next = current.moved(gradient, length);
            }
            current = next;
        }
        throw new Unsolvable("The rotation did not converge.");
    }

    /** Without the part that would only stretch an axis. */
    private DMatrixRMaj gradient() {
        DMatrixRMaj gradient = CommonOps_DDRM.transpose(Algebra.times(Algebra.cross(pattern, slopes), inverse), null);
        CommonOps_DDRM.changeSign(gradient);
        DMatrixRMaj stretch = Algebra.cross(axes, gradient);
        for (int row = 0; row < axes.numRows; row++) {
            for (int axis = 0; axis < axes.numCols; axis++) {
                gradient.add(row, axis, -axes.get(row, axis) * stretch.get(axis, axis));
            }
        }
        return gradient;
    }

    private Oblimin moved(DMatrixRMaj gradient, double length) {
        DMatrixRMaj moved = CommonOps_DDRM.add(axes, -length, gradient, null);
        DMatrixRMaj products = Algebra.cross(moved, moved);
        CommonOps_DDRM.divideCols(
                moved,
                IntStream.range(0, moved.numCols)
                        .mapToDouble(axis -> Math.sqrt(products.get(axis, axis)))
                        .toArray());
        return new Oblimin(unrotated, moved);
    }

    DMatrixRMaj pattern() {
        return pattern;
    }

    DMatrixRMaj correlations() {
        return Algebra.cross(axes, axes);
    }
}
