package org.affectlab.analysis.factor;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * McDonald's ω, from one common factor. An item that runs against its key lowers it; none is turned round.
 *
 * @param ofAnswers for the sum of the answers as they are
 * @param standardised for the sum of standardised answers, as psych's {@code omega.tot}
 */
public record Omega(double ofAnswers, double standardised, boolean heywood) {
    /** The items are keyed already, and none is constant. Throws {@link Unsolvable}. */
    public static Omega of(Covariances items) {
        DMatrixRMaj correlations = items.correlations();
        Extraction factor = Extraction.of(correlations, 1);
        DMatrixRMaj loadings = factor.loadings();
        double common = 0;
        double own = 0;
        double standardisedOwn = 0;
        for (int item = 0; item < items.size(); item++) {
            common += loadings.get(item) * Math.sqrt(items.variance(item));
            own += factor.uniqueness(item) * items.variance(item);
            standardisedOwn += factor.uniqueness(item);
        }
        return new Omega(
                common * common / (common * common + own),
                1 - standardisedOwn / CommonOps_DDRM.elementSum(correlations),
                factor.atBound());
    }
}
