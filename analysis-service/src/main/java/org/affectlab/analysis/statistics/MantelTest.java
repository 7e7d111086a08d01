package org.affectlab.analysis.statistics;

import java.util.List;
import org.apache.commons.math3.special.Erf;

/**
 * Mantel's (1963) stratified test, which on yes or no is Cochran, Mantel and Haenszel's. It sets the sum of the pairs'
 * differences against the variance that it has if each pair's draws are dealt to the two sides at random.
 */
public final class MantelTest {
    private double differences;
    private double variance;
    private boolean unbalanced;

    /** Each side needs a draw. */
    public void addPair(Sample group, Sample reference) {
        differences += group.mean() - reference.mean();
        variance += Sample.pool(List.of(group, reference)).variance() * (1.0 / group.n() + 1.0 / reference.n());
        unbalanced |= group.n() != reference.n();
    }

    /** Whether some pair has more draws on one side, so that its difference is not symmetric about zero. */
    boolean unbalanced() {
        return unbalanced;
    }

    double p() {
        return variance == 0 ? 1 : Erf.erfc(Math.abs(differences) / Math.sqrt(2 * variance));
    }
}
