package org.affectlab.contracts.design;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.affectlab.contracts.unit.Counted;
import org.jspecify.annotations.Nullable;

/**
 * The smallest effects that a design can detect in one model.
 *
 * @param target the chance of detection that each effect has
 * @param tests one for each test of each table; empty if the design tests nothing
 * @param assumptions sentences that must be shown with the figures
 */
public record Power(double target, double alpha, List<Detectable> tests, List<String> assumptions) {
    public enum Test {
        STUDENT,
        WELCH,
        PAIRED,
        ANOVA,
        PERMUTATION;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One test of one table. Its rows may differ in size: {@code n}, {@code referenceN} and {@code effect} are those of
     * the least sensitive row that can be tested.
     *
     * @param table the table's id in the report
     * @param strict whether this is the stricter test, in which the trials of a unit are one observation
     * @param unit the factors that identify a unit or a pair; empty where an observation is a trial
     * @param scale what the effects are measured in: {@code d}, {@code dz}, {@code f} or {@code accuracy}
     * @param referenceN absent unless two groups are compared
     * @param againstPeople whether the reference is a human sample
     * @param effect absent if no row is large enough to detect anything
     * @param bestEffect that of the most sensitive row
     * @param tooSmall whether some rows are too small to detect anything
     * @param counts what {@code n} counts
     * @param trials those behind {@code n}
     * @param advice why some or all rows cannot be tested, and what to change
     */
    public record Detectable(
            String table,
            String title,
            Test test,
            boolean strict,
            List<String> unit,
            String scale,
            long n,
            @Nullable Long referenceN,
            boolean againstPeople,
            @Nullable Double effect,
            @Nullable Double bestEffect,
            boolean tooSmall,
            Counted counts,
            long trials,
            @Nullable String advice) {
        /** Of single trials, or of pairs of them. */
        public Detectable(
                String table,
                String title,
                Test test,
                boolean strict,
                List<String> unit,
                String scale,
                long n,
                @Nullable Long referenceN,
                boolean againstPeople,
                @Nullable Double effect,
                @Nullable Double bestEffect,
                boolean tooSmall) {
            this(
                    table,
                    title,
                    test,
                    strict,
                    unit,
                    scale,
                    n,
                    referenceN,
                    againstPeople,
                    effect,
                    bestEffect,
                    tooSmall,
                    test == Test.PAIRED || test == Test.PERMUTATION ? Counted.PAIRS : Counted.TRIALS,
                    test == Test.PAIRED || test == Test.PERMUTATION ? 2 * n : n,
                    null);
        }

        /** As in "6 wordings from 60 trials against 1". */
        public String sizeInWords() {
            return counts.of(n)
                    + (counts == Counted.TRIALS ? "" : " from " + Counted.TRIALS.of(trials))
                    + (referenceN == null
                            ? ""
                            : String.format(Locale.ROOT, " against %,d%s", referenceN, againstPeople ? " people" : ""));
        }
    }
}
