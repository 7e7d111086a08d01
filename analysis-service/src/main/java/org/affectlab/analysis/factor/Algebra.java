package org.affectlab.analysis.factor;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;

/** Matrix operations that leave their operands as they are. */
final class Algebra {
    /** Keeps a step finite where the data leave some direction open. */
    private static final double RIDGE = 1e-9;

    private Algebra() {}

    static DMatrixRMaj times(DMatrixRMaj left, DMatrixRMaj right) {
        return CommonOps_DDRM.mult(left, right, null);
    }

    /** A′B. */
    static DMatrixRMaj cross(DMatrixRMaj left, DMatrixRMaj right) {
        return CommonOps_DDRM.multTransA(left, right, null);
    }

    /** AB′. */
    static DMatrixRMaj outer(DMatrixRMaj left, DMatrixRMaj right) {
        return CommonOps_DDRM.multTransB(left, right, null);
    }

    static DMatrixRMaj inverse(DMatrixRMaj matrix) {
        DMatrixRMaj inverse = matrix.copy();
        if (!CommonOps_DDRM.invert(inverse)) {
            throw new Unsolvable("A matrix of the solution has no inverse.");
        }
        return inverse;
    }

    /** NaN unless the matrix is positive definite. */
    static double logDeterminant(DMatrixRMaj matrix) {
        CholeskyDecomposition_F64<DMatrixRMaj> cholesky = DecompositionFactory_DDRM.chol(matrix.numRows, true);
        if (!cholesky.decompose(matrix.copy())) {
            return Double.NaN;
        }
        DMatrixRMaj root = cholesky.getT(null);
        return IntStream.range(0, root.numRows)
                .mapToDouble(row -> 2 * Math.log(root.get(row, row)))
                .sum();
    }

    /** What Fisher's scoring subtracts from the parameters. */
    static double[] scoringStep(DMatrixRMaj information, double[] gradient) {
        DMatrixRMaj ridged = information.copy();
        IntStream.range(0, gradient.length).forEach(place -> ridged.add(place, place, RIDGE));
        DMatrixRMaj step = new DMatrixRMaj(gradient.length, 1);
        if (!CommonOps_DDRM.solve(ridged, DMatrixRMaj.wrap(gradient.length, 1, gradient), step)) {
            throw new Unsolvable("The answers do not determine the solution.");
        }
        return step.data;
    }

    static double largestSize(double[] values) {
        return Arrays.stream(values).map(Math::abs).max().orElse(0);
    }
}
