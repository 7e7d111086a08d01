package org.affectlab.analysis.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.affectlab.contracts.unit.Procedure;

/**
 * Chooses the test that fits two sides' observations, one for each unit, and makes it.
 *
 * @param strict whether the units are wordings
 * @param fTest whether an F-test chooses between Student and Welch where a t-test is due; otherwise it is Welch's
 */
public record TestChoice(Procedure procedure, boolean strict, boolean fTest, double alpha) {
    /** With fewer values than this apart from its commonest, a group is next to constant. */
    private static final int FEWEST_VARYING = 5;

    /** Relative to the largest value, a gap this small is rounding. */
    private static final double TIE = 1e-12;

    public Difference independent(double[] group, double[] reference) {
        Sample a = Sample.of(group);
        Sample b = Sample.of(reference);
        TTests tests = new TTests(alpha);
        if (!procedure.canTest(a.n(), b.n(), false, strict, alpha)) {
            return Difference.undefined(a, b);
        }
        if (procedure == Procedure.PUBLISHED) {
            return byT(a, b);
        }
        boolean reaches = Procedure.exactReaches(a.n(), b.n(), false, alpha);
        if (yesOrNo(group) && yesOrNo(reference)) {
            return reaches ? new ShareTests(alpha).independent(a, b) : Difference.undefined(a, b);
        }
        boolean degenerate = degenerate(group) || degenerate(reference);
        Difference pooled = tests.student(a, b);
        if (strict && pooled.tested()) {
            return degenerate || !procedure.welchOnWordings(a.n(), b.n()) ? pooled : tests.welch(a, b);
        }
        if (!degenerate && !procedure.exact(a.n(), b.n(), strict)) {
            return byT(a, b);
        }
        if (!reaches || Sample.pool(List.of(a, b)).variance() == 0) {
            return Difference.undefined(a, b);
        }
        return GroupPermutation.test(group, reference)
                .map(result -> pooled.judgedBy(result, alpha))
                .orElse(pooled);
    }

    /** Both sides list the same units in the same order. */
    public Difference paired(double[] group, double[] reference) {
        Pairs.Running running = new Pairs.Running();
        double[] differences = new double[group.length];
        for (int pair = 0; pair < group.length; pair++) {
            running.add(group[pair], reference[pair]);
            double difference = group[pair] - reference[pair];
            differences[pair] = Math.abs(difference) <= TIE * Math.abs(group[pair]) ? 0 : difference;
        }
        Pairs pairs = running.pairs();
        int n = group.length;
        Difference none = Difference.undefined(pairs.after(), pairs.before());
        if (!procedure.canTest(n, n, true, strict, alpha)) {
            return none;
        }
        Difference byT = new TTests(alpha).paired(pairs);
        if (procedure == Procedure.PUBLISHED) {
            return byT;
        }
        boolean reaches = Procedure.exactReaches(n, n, true, alpha);
        long changed =
                Arrays.stream(differences).filter(difference -> difference != 0).count();
        if (yesOrNo(group) && yesOrNo(reference)) {
            return reaches ? new ShareTests(alpha).paired(pairs, changed) : none;
        }
        if (byT.tested() && (strict || !(procedure.exact(n, n, strict) || degenerate(differences)))) {
            return byT;
        }
        return reaches && changed > 0 ? byT.judgedBy(PairedPermutation.ofDifferences(differences), alpha) : none;
    }

    /**
     * For pairs whose sides are means of some draws. One draw less the mean of six is skewed where a value is rare: a control
     * that happens never to give it would make an arrow. So such data must pass a test of the draws too.
     */
    public Difference paired(double[] group, double[] reference, Supplier<MantelTest> draws) {
        Difference ofMeans = paired(group, reference);
        Double p = ofMeans.p();
        if (p == null || strict || procedure == Procedure.PUBLISHED || !(lumpy(group) || lumpy(reference))) {
            return ofMeans;
        }
        MantelTest ofDraws = draws.get();
        return ofDraws.unbalanced() && ofDraws.p() > p
                ? ofMeans.judgedBy(Difference.Method.MANTEL, ofDraws.p(), alpha)
                : ofMeans;
    }

    private boolean lumpy(double[] values) {
        return yesOrNo(values) || degenerate(values);
    }

    /** Against published figures, which allow nothing but a t-test. */
    public Difference byT(Sample group, Sample reference) {
        TTests tests = new TTests(alpha);
        return fTest && !strict ? tests.independent(group, reference) : tests.welch(group, reference);
    }

    private static boolean yesOrNo(double[] values) {
        return Arrays.stream(values).allMatch(value -> value == 0 || value == 1);
    }

    /** Whether the values' own variance cannot be trusted: they are constant or, in a group that is not small, nearly. */
    private boolean degenerate(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double tie = TIE * Math.max(Math.abs(sorted[0]), Math.abs(sorted[sorted.length - 1]));
        int commonest = 0;
        for (int start = 0, end = 0; end < sorted.length; end++) {
            if (sorted[end] - sorted[start] > tie) {
                start = end;
            }
            commonest = Math.max(commonest, end - start + 1);
        }
        return sorted.length - commonest < (sorted.length < Procedure.SMALL ? 1 : FEWEST_VARYING);
    }
}
