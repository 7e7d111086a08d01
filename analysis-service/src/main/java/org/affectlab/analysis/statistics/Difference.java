package org.affectlab.analysis.statistics;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A difference of means and its two-sided test. An undefined test has no arrow, and no number but {@code delta}.
 *
 * @param delta absent if either group is empty
 * @param fP of the F-test that chose between Student and Welch, if one did
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Difference(
        @Nullable Double delta,
        @Nullable Interval interval,
        @Nullable Double fP,
        Method test,
        @Nullable Double t,
        @Nullable Double df,
        @Nullable Double p,
        Arrow arrow,
        @Nullable Effect effect) {
    /** Of every interval, whatever the α of the arrows. */
    public static final double CONFIDENCE = 0.95;

    public enum Method {
        /** Over every way to swap the pairs, or to deal the units into two groups. On yes or no in pairs, it is McNemar's. */
        PERMUTATION,
        /** Over a random sample of those ways. */
        RANDOMISATION,
        FISHER,
        /** Stratified by pair. */
        MANTEL,
        STUDENT,
        WELCH,
        PAIRED,
        UNDEFINED;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Interval(double low, double high) {}

    static Difference undefined(Sample group, Sample reference) {
        Double delta = group.n() == 0 || reference.n() == 0 ? null : group.mean() - reference.mean();
        return new Difference(delta, null, null, Method.UNDEFINED, null, null, null, Arrow.NONE, null);
    }

    /** The same estimate, with the p of a permutation test. */
    Difference judgedBy(PairedPermutation.Result result, double alpha) {
        return judgedBy(result.exact() ? Method.PERMUTATION : Method.RANDOMISATION, result.p(), alpha);
    }

    Difference judgedBy(Method method, double itsP, double alpha) {
        return new Difference(
                delta,
                interval,
                null,
                method,
                null,
                null,
                itsP,
                Arrow.of(Objects.requireNonNull(delta), itsP, alpha),
                effect);
    }

    public Difference withArrow(Arrow other) {
        return new Difference(delta, interval, fP, test, t, df, p, other, effect);
    }

    /** Whether the interval, which an exact test borrows from an approximation, says otherwise than that test does. */
    public boolean intervalDisagrees() {
        return p != null
                && t == null
                && interval != null
                && (interval.low() > 0 || interval.high() < 0) != (p <= 1 - CONFIDENCE);
    }

    public boolean tested() {
        return test != Method.UNDEFINED;
    }
}
