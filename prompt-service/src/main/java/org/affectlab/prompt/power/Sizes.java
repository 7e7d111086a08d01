package org.affectlab.prompt.power;

import java.util.OptionalDouble;
import org.affectlab.contracts.design.Power;
import org.jspecify.annotations.Nullable;

/** All that the power of one row's test depends on. */
sealed interface Sizes {
    Power.Test test();

    long n();

    default @Nullable Long referenceN() {
        return null;
    }

    /** Absent if the row is too small to detect anything. */
    OptionalDouble effect(double alpha, double power);

    /** Two groups of equal variance. Welch's test has fewer degrees of freedom unless they are of one size too. */
    record Independent(Power.Test test, long n, long reference) implements Sizes {
        @Override
        public Long referenceN() {
            return reference;
        }

        @Override
        public OptionalDouble effect(double alpha, double power) {
            if (Math.min(n, reference) < (test == Power.Test.WELCH ? 2 : 1) || n + reference < 3) {
                return OptionalDouble.empty();
            }
            double own = 1.0 / n;
            double other = 1.0 / reference;
            double variance = own + other;
            double df = test == Power.Test.WELCH
                    ? variance * variance / (own * own / (n - 1) + other * other / (reference - 1))
                    : n + reference - 2.0;
            return OptionalDouble.of(Math.sqrt(new NoncentralF(1, df).noncentrality(alpha, power) * variance));
        }
    }

    record Paired(long n) implements Sizes {
        @Override
        public Power.Test test() {
            return Power.Test.PAIRED;
        }

        @Override
        public OptionalDouble effect(double alpha, double power) {
            return n < 2
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(Math.sqrt(new NoncentralF(1, n - 1.0).noncentrality(alpha, power) / n));
        }
    }

    record MainEffect(long n, long df, long errorDf) implements Sizes {
        @Override
        public Power.Test test() {
            return Power.Test.ANOVA;
        }

        @Override
        public OptionalDouble effect(double alpha, double power) {
            if (df < 1 || errorDf < 1) {
                return OptionalDouble.empty();
            }
            double lambda = new NoncentralF((double) df, (double) errorDf).noncentrality(alpha, power);
            return OptionalDouble.of(Math.sqrt(lambda / n));
        }
    }

    record PairedHits(long n) implements Sizes {
        @Override
        public Power.Test test() {
            return Power.Test.PERMUTATION;
        }

        @Override
        public OptionalDouble effect(double alpha, double power) {
            return n < 1 ? OptionalDouble.empty() : new SignTest(Math.toIntExact(n), alpha).gain(power);
        }
    }
}
