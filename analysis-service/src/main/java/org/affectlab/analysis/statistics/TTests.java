package org.affectlab.analysis.statistics;

import org.affectlab.analysis.statistics.Difference.Interval;
import org.affectlab.analysis.statistics.Difference.Method;
import org.jspecify.annotations.Nullable;

/** Two-sided t-tests at one significance level. Nothing is added to a variance to make a test possible. */
public record TTests(double alpha) {
    /** An F-test, then Student's test if it finds no difference between the variances, or else Welch's. */
    public Difference independent(Sample group, Sample reference) {
        if (!testable(group, reference)) {
            return Difference.undefined(group, reference);
        }
        double fP = Tails.twoSidedF(group, reference);
        return result(fP > alpha ? byStudent(group, reference) : byWelch(group, reference), group, reference, fP);
    }

    public Difference welch(Sample group, Sample reference) {
        return testable(group, reference)
                ? result(byWelch(group, reference), group, reference, null)
                : Difference.undefined(group, reference);
    }

    /** With the variance of both groups pooled, so that one of them may be a single observation. */
    public Difference student(Sample group, Sample reference) {
        boolean testable = group.n() > 0 && reference.n() > 0 && pooledVariance(group, reference) > 0;
        return testable
                ? result(byStudent(group, reference), group, reference, null)
                : Difference.undefined(group, reference);
    }

    public Difference paired(Pairs pairs) {
        Sample change = pairs.change();
        if (!testable(pairs.after(), pairs.before()) || change.variance() == 0) {
            return Difference.undefined(pairs.after(), pairs.before());
        }
        Estimate estimate =
                new Estimate(Method.PAIRED, change.mean(), change.varianceOfMean(), change.df(), pairs.covariance());
        return result(estimate, pairs.after(), pairs.before(), null);
    }

    private record Estimate(Method method, double delta, double variance, double df, double covariance) {}

    private static boolean testable(Sample a, Sample b) {
        return a.n() > 1 && b.n() > 1 && a.variance() + b.variance() > 0;
    }

    static double pooledVariance(Sample a, Sample b) {
        return (a.squares() + b.squares()) / (a.df() + b.df());
    }

    private static Estimate byStudent(Sample a, Sample b) {
        double variance = pooledVariance(a, b) * (1.0 / a.n() + 1.0 / b.n());
        return new Estimate(Method.STUDENT, a.mean() - b.mean(), variance, a.df() + b.df(), 0);
    }

    private static Estimate byWelch(Sample a, Sample b) {
        double variance = a.varianceOfMean() + b.varianceOfMean();
        double shareA = a.varianceOfMean() / variance;
        double shareB = b.varianceOfMean() / variance;
        double df = 1 / (shareA * shareA / a.df() + shareB * shareB / b.df());
        return new Estimate(Method.WELCH, a.mean() - b.mean(), variance, df, 0);
    }

    private Difference result(Estimate estimate, Sample group, Sample reference, @Nullable Double fP) {
        double delta = estimate.delta();
        double error = Math.sqrt(estimate.variance());
        double t = delta / error;
        double p = Tails.twoSidedT(t, estimate.df());
        double critical = Tails.criticalT(Difference.CONFIDENCE, estimate.df());
        return new Difference(
                delta,
                new Interval(delta - critical * error, delta + critical * error),
                fP,
                estimate.method(),
                t,
                estimate.df(),
                p,
                Arrow.of(delta, p, alpha),
                Math.min(group.n(), reference.n()) < 2
                        ? null
                        : Effect.of(group, reference, estimate.covariance(), delta, critical * error));
    }
}
