package org.affectlab.contracts.unit;

/** Which tests suit a measure, and how many units they need. */
public enum Procedure {
    /** EmotionBench's and PsychoBench's t-tests, whatever the data, so that results compare with print. */
    PUBLISHED,
    /** A questionnaire's score. As a sum of many items it is near enough to normal for a t-test of a few. */
    SCORES,
    /** Any other measure: it may take few values, and a small group gets an exact test. */
    GENERAL;

    /** With fewer units on a side, a group is small. */
    public static final int SMALL = 10;

    /** Against over twice as many, a group is small below this: its variance is then too unsure to choose a t-test by. */
    public static final int SMALL_IF_OUTNUMBERED = 30;

    private static final int FEWEST_FOR_WELCH = 5;

    /** The procedure of a study's questionnaire scores or, with {@code scores} false, of its other measures. */
    public static Procedure of(String studyKind, boolean scores) {
        // By name, so that it holds for stored plans too.
        if (studyKind.equals("emotion-appraisal") || studyKind.equals("questionnaire")) {
            return PUBLISHED;
        }
        return scores ? SCORES : GENERAL;
    }

    /** Whether groups of these sizes get an exact test, whatever their values. A few wordings get a t-test. */
    public boolean exact(long n, long referenceN, boolean strict) {
        long fewer = Math.min(n, referenceN);
        boolean outnumbered = Math.max(n, referenceN) > 2 * fewer;
        return this == GENERAL && !strict && fewer < (outnumbered ? SMALL_IF_OUTNUMBERED : SMALL);
    }

    /** Whether the strict test of so many wordings is Welch's. With fewer it would not keep its level, and is Student's. */
    public boolean welchOnWordings(long n, long referenceN) {
        return this == PUBLISHED || Math.min(n, referenceN) >= FEWEST_FOR_WELCH;
    }

    /** Whether any answers at all could give these units an arrow. */
    public boolean canTest(long n, long referenceN, boolean paired, boolean strict, double alpha) {
        if (strict && this != PUBLISHED && !paired) {
            // One wording can stand against several, which then tell how much wordings vary.
            return Math.min(n, referenceN) > 0 && n + referenceN > 2;
        }
        return Math.min(n, referenceN) > 1
                && (!exact(n, referenceN, strict) || exactReaches(n, referenceN, paired, alpha));
    }

    /** Whether the least p of a two-sided exact test is at most α. */
    public static boolean exactReaches(long n, long referenceN, boolean paired, double alpha) {
        if (paired) {
            return Math.pow(0.5, n - 1.0) <= alpha;
        }
        double arrangements = 1;
        for (long drawn = 1; drawn <= Math.min(n, referenceN) && arrangements * alpha < 2; drawn++) {
            arrangements = arrangements * (n + referenceN - drawn + 1) / drawn;
        }
        return (n == referenceN ? 2 : 1) / arrangements <= alpha;
    }
}
