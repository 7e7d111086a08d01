package org.affectlab.analysis.factor;

import java.util.Comparator;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** A symmetric matrix's eigenvalues, the largest first, and their unit vectors. */
final class Spectrum {
    private final EigenDecomposition_F64<DMatrixRMaj> eigen;
    private final int[] order;

    private Spectrum(DMatrixRMaj matrix, boolean withVectors) {
        eigen = DecompositionFactory_DDRM.eig(matrix.numRows, withVectors, true);
        if (!eigen.decompose(matrix.copy())) {
            throw new Unsolvable("An eigenvalue decomposition did not converge.");
        }
        order = IntStream.range(0, matrix.numRows)
                .boxed()
                .sorted(Comparator.comparingDouble(axis -> -eigen.getEigenvalue(axis).real))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    static Spectrum of(DMatrixRMaj matrix) {
        return new Spectrum(matrix, true);
    }

    static double[] values(DMatrixRMaj matrix) {
        Spectrum spectrum = new Spectrum(matrix, false);
        return IntStream.range(0, matrix.numRows).mapToDouble(spectrum::value).toArray();
    }

    double value(int rank) {
        return eigen.getEigenvalue(order[rank]).real;
    }

    double[] vector(int rank) {
        return Objects.requireNonNull(eigen.getEigenVector(order[rank])).data;
    }
}
