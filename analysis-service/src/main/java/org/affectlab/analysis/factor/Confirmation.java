package org.affectlab.analysis.factor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jspecify.annotations.Nullable;

/** Correlated factors of variance 1, each with its own items, fitted by maximum likelihood with Fisher's scoring. */
public final class Confirmation {
    private static final double FLAT = 1e-6;
    private static final int MOST_STEPS = 300;

    /** Far beyond any loading or correlation that could be meant. */
    private static final double ASTRAY = 50;

    private enum Role {
        LOADING,
        CORRELATION,
        UNIQUENESS
    }

    private record Parameter(Role role, int row, int column) {}

    private final DMatrixRMaj observed;
    private final int n;
    private final List<double[]> keys;
    private final List<Parameter> parameters = new ArrayList<>();
    private final Solution solution;

    /**
     * No item may be constant. Throws {@link Unsolvable}.
     *
     * @param keys for each factor, 1 or −1 for its items and 0 for the others
     */
    public Confirmation(Covariances items, List<double[]> keys) {
        observed = items.correlations();
        n = items.n();
        this.keys = keys;
        for (int factor = 0; factor < keys.size(); factor++) {
            for (int item = 0; item < size(); item++) {
                if (keys.get(factor)[item] != 0) {
                    parameters.add(new Parameter(Role.LOADING, item, factor));
                }
            }
            for (int other = 0; other < factor; other++) {
                parameters.add(new Parameter(Role.CORRELATION, factor, other));
            }
        }
        IntStream.range(0, size()).forEach(item -> parameters.add(new Parameter(Role.UNIQUENESS, item, item)));
        if (df() < 1 || keys.stream().anyMatch(key -> Exploration.product(key, key) < 2)) {
            throw new Unsolvable("The key has too few items to a subscale for its fit to be tested.");
        }
        solution =
                search(new Solution(parameters.stream().mapToDouble(this::start).toArray()));
    }

    private double start(Parameter parameter) {
        return switch (parameter.role()) {
            case LOADING -> 0.7 * keys.get(parameter.column())[parameter.row()];
            case CORRELATION -> 0;
            case UNIQUENESS -> 0.5;
        };
    }

    private Solution search(Solution start) {
        Solution current = start;
        for (int count = 0; count < MOST_STEPS && Algebra.largestSize(current.values) < ASTRAY; count++) {
            double[] step = current.step();
            if (Algebra.largestSize(step) < FLAT) {
                return current;
            }
            Solution next = current.along(step);
            if (next == null) {
                // Rounding stops the descent just short of the minimum.
                if (Algebra.largestSize(step) < 100 * FLAT) {
                    return current;
                }
                break;
            }
            current = next;
        }
        throw new Unsolvable("The keyed structure did not converge, as happens when the answers do not have it.");
    }

    private int size() {
        return observed.numRows;
    }

    private int df() {
        return size() * (size() + 1) / 2 - parameters.size();
    }

    public FitIndices fit() {
        double squares = 0;
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column <= row; column++) {
                squares += Math.pow(observed.get(row, column) - solution.implied.get(row, column), 2);
            }
        }
        double ofUnrelated = -Algebra.logDeterminant(observed);
        return FitIndices.of(
                solution.deviance + ofUnrelated - size(),
                df(),
                ofUnrelated,
                size(),
                n,
                Math.sqrt(squares / (size() * (size() + 1) / 2.0)));
    }

    /** Standardised, with the factor turned so that its keyed loadings add up to a positive sum. */
    public double loading(int item, int factor) {
        double keyed = Exploration.product(
                keys.get(factor), CommonOps_DDRM.extractColumn(solution.loadings, factor, null).data);
        return (keyed < 0 ? -1 : 1) * solution.loadings.get(item, factor) / Math.sqrt(solution.implied.get(item, item));
    }

    /** Whether no variance is negative, and the factors' correlations are possible ones. */
    public boolean proper() {
        return !Double.isNaN(Algebra.logDeterminant(solution.correlations))
                && IntStream.range(0, parameters.size())
                        .allMatch(
                                place -> parameters.get(place).role() != Role.UNIQUENESS || solution.values[place] > 0);
    }

    private final class Solution {
        final double[] values;
        final DMatrixRMaj loadings = new DMatrixRMaj(size(), keys.size());
        final DMatrixRMaj correlations = CommonOps_DDRM.identity(keys.size());
        final DMatrixRMaj implied = new DMatrixRMaj(size(), size());

        /** NaN if no data could have the implied covariances. */
        final double deviance;

        Solution(double[] values) {
            this.values = values;
            for (int place = 0; place < values.length; place++) {
                Parameter own = parameters.get(place);
                switch (own.role()) {
                    case LOADING -> loadings.set(own.row(), own.column(), values[place]);
                    case UNIQUENESS -> implied.set(own.row(), own.row(), values[place]);
                    case CORRELATION -> {
                        correlations.set(own.row(), own.column(), values[place]);
                        correlations.set(own.column(), own.row(), values[place]);
                    }
                }
            }
            CommonOps_DDRM.multAddTransB(Algebra.times(loadings, correlations), loadings, implied);
            double logDeterminant = Algebra.logDeterminant(implied);
            deviance = Double.isFinite(logDeterminant)
                    ? logDeterminant + Exploration.product(Algebra.inverse(implied).data, observed.data)
                    : Double.NaN;
        }

        /** Each parameter moves the implied covariances by ab′ + ba′, for its column a of {@code left} and b of {@code right}. */
        double[] step() {
            DMatrixRMaj left = new DMatrixRMaj(size(), values.length);
            DMatrixRMaj right = left.createLike();
            DMatrixRMaj structure = Algebra.times(loadings, correlations);
            for (int place = 0; place < values.length; place++) {
                Parameter own = parameters.get(place);
                for (int item = 0; item < size(); item++) {
                    double unit = item == own.row() ? 1 : 0;
                    left.set(item, place, own.role() == Role.CORRELATION ? loadings.get(item, own.row()) : unit);
                    right.set(
                            item,
                            place,
                            switch (own.role()) {
                                case LOADING -> structure.get(item, own.column());
                                case CORRELATION -> loadings.get(item, own.column());
                                case UNIQUENESS -> unit / 2;
                            });
                }
            }
            DMatrixRMaj weights = Algebra.inverse(implied);
            DMatrixRMaj misfit =
                    CommonOps_DDRM.subtract(weights, Algebra.times(Algebra.times(weights, observed), weights), null);
            double[] gradient = CommonOps_DDRM.sumCols(
                            CommonOps_DDRM.elementMult(left, Algebra.times(misfit, right), null), null)
                    .data;
            DMatrixRMaj weightedRight = Algebra.times(weights, right);
            DMatrixRMaj information = Algebra.cross(left, Algebra.times(weights, left));
            CommonOps_DDRM.elementMult(information, Algebra.cross(right, weightedRight));
            DMatrixRMaj mixed = Algebra.cross(left, weightedRight);
            for (int row = 0; row < values.length; row++) {
                for (int column = 0; column < values.length; column++) {
                    information.add(row, column, mixed.get(row, column) * mixed.get(column, row));
                }
            }
            return Algebra.scoringStep(information, gradient);
        }

        @Nullable
        Solution along(double[] step) {
            for (double length = Math.min(1, 1 / Algebra.largestSize(step));
                    length * Algebra.largestSize(step) > 1e-9;
                    length /= 2) {
                double[] moved = values.clone();
                for (int place = 0; place < moved.length; place++) {
                    moved[place] -= length * step[place];
                }
                Solution next = new Solution(moved);
                if (next.deviance < deviance) {
                    return next;
                }
            }
            return null;
        }
    }
}
