package org.affectlab.analysis.factor;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.ejml.data.DMatrixRMaj;

/**
 * Horn's parallel analysis of principal components.
 *
 * @param chance the 95th percentile of each eigenvalue, among as many independent normal variables and observations
 */
public record Scree(List<Double> eigenvalues, List<Double> chance) {
    private static final int DRAWS = 199;
    private static final int PLACE_OF_PERCENTILE = 189;
    private static final long SEED = 1965;

    /** No item may be constant. Throws {@link Unsolvable}. */
    public static Scree of(Covariances items) {
        List<Double> eigenvalues =
                Arrays.stream(Spectrum.values(items.correlations())).boxed().toList();
        RandomGenerator random = new Well19937c(SEED);
        List<double[]> draws = Stream.generate(() -> Spectrum.values(unrelated(items.size(), items.n(), random)))
                .limit(DRAWS)
                .toList();
        return new Scree(
                eigenvalues,
                IntStream.range(0, items.size())
                        .mapToObj(rank -> draws.stream()
                                .mapToDouble(draw -> draw[rank])
                                .sorted()
                                .toArray()[PLACE_OF_PERCENTILE])
                        .toList());
    }

    /** By Bartlett's decomposition, whose cost does not grow with n. */
    private static DMatrixRMaj unrelated(int size, int n, RandomGenerator random) {
        DMatrixRMaj root = new DMatrixRMaj(size, size);
        for (int row = 0; row < size; row++) {
            root.set(row, row, Math.sqrt(new GammaDistribution(random, (n - 1.0 - row) / 2, 2).sample()));
            for (int column = 0; column < row; column++) {
                root.set(row, column, random.nextGaussian());
            }
        }
        return Covariances.standardised(Algebra.outer(root, root));
    }

    /** How many components stand above chance before the first that does not. */
    public int kept() {
        return (int) IntStream.range(0, eigenvalues.size())
                .takeWhile(rank -> eigenvalues.get(rank) > chance.get(rank))
                .count();
    }
}
