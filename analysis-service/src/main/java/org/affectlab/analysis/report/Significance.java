package org.affectlab.analysis.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Effect;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.StrictOutcome;
import org.jspecify.annotations.Nullable;

/**
 * Says what some tests found, and how much of it holds up. A test that finds nothing is never read as sameness.
 *
 * @param reference what every row was compared with, such as "the control"
 * @param format writes a difference
 */
record Significance(List<Outcome> outcomes, String reference, Criterion criterion, DoubleFunction<String> format) {
    private static final int MOST_TOLD_SINGLY = 2;
    private static final String NOT_SAMENESS = "which does not show that there is no difference";

    /** @param row absent where the table has no strict test */
    record Outcome(
            String name,
            Difference difference,
            Family.Corrected corrected,
            @Nullable Compared row) {
        static Outcome of(String name, Compared row) {
            return new Outcome(
                    name, row.comparison().difference(), row.comparison().corrected(), row);
        }

        boolean strictlyTested() {
            Comparison strict = row == null ? null : row.strict();
            return strict != null && strict.difference().tested();
        }

        boolean survivesBoth() {
            return row != null && row.survivesBoth();
        }

        boolean significant() {
            return difference.arrow() != Arrow.NONE;
        }

        boolean survivesHolm() {
            return significant() && corrected.arrowHolm() == difference.arrow();
        }

        boolean survivesStrict() {
            return row != null && row.strictOutcome() == StrictOutcome.HELD;
        }

        double size() {
            return Math.abs(
                    difference.effect() == null
                            ? Objects.requireNonNull(difference.delta())
                            : difference.effect().g());
        }
    }

    /** A few outcomes one by one; more as a count, with the largest. */
    String told() {
        if (outcomes.size() <= MOST_TOLD_SINGLY) {
            return String.join(" ", outcomes.stream().map(this::singly).toList());
        }
        return counted() + largest().map(sentence -> " " + sentence).orElse("");
    }

    String counted() {
        long tested = count(outcome -> outcome.difference().tested());
        long significant = count(Outcome::significant);
        if (tested == 0) {
            return "No comparison with " + reference + " could be tested.";
        }
        String counted = Prose.outOf(significant, tested, "comparison") + " with " + reference
                + (significant == 1 || tested == 1 ? " was" : " were") + " significant at " + criterion.threshold();
        String untested = tested == outcomes.size()
                ? ""
                : " Another " + Numerals.count(outcomes.size() - tested) + " could not be tested.";
        return counted + (significant == 0 ? ", " + NOT_SAMENESS : survivors()) + "." + untested;
    }

    private String survivors() {
        List<String> parts = new ArrayList<>();
        if (criterion.correction() != Correction.HOLM) {
            parts.add(surviving(Outcome::survivesHolm) + " Holm's correction");
        }
        if (outcomes.stream().anyMatch(Outcome::strictlyTested)) {
            parts.add(surviving(Outcome::survivesStrict) + " the strict test");
        }
        if (parts.size() == 2) {
            parts.add(surviving(Outcome::survivesBoth) + " both");
        }
        long untested = count(outcome -> outcome.significant() && outcome.row() != null && !outcome.strictlyTested());
        return (parts.isEmpty() ? "" : "; " + Prose.list(parts))
                + (untested == 0 ? "" : "; " + Numerals.count(untested) + " could not be tested beyond this wording");
    }

    private String surviving(Predicate<Outcome> check) {
        long survivors = count(check);
        return Numerals.count(survivors) + (survivors == 1 ? " survives" : " survive");
    }

    /** The largest of many is large partly by luck, so only one that survives every check is singled out. */
    private Optional<String> largest() {
        return outcomes.stream()
                .filter(outcome -> outcome.strictlyTested() ? outcome.survivesBoth() : outcome.survivesHolm())
                .max(Comparator.comparingDouble(Outcome::size))
                .map(this::asLargest);
    }

    private String asLargest(Outcome outcome) {
        Effect effect = outcome.difference().effect();
        return "The largest surviving effect" + (effect == null ? "" : ", by Hedges' g,") + " was on " + outcome.name()
                + " (" + (effect == null ? "" : "g = " + Numerals.signed(effect.g(), 2) + "; difference ")
                + estimate(outcome.difference()) + ").";
    }

    private String singly(Outcome outcome) {
        Difference difference = outcome.difference();
        if (difference.delta() == null) {
            return "There are no answers to compare on " + outcome.name() + ".";
        }
        String estimate = " (" + estimate(difference) + ")";
        if (!difference.tested()) {
            return "Mean " + outcome.name() + " could not be tested against " + reference + estimate + ".";
        }
        if (!outcome.significant()) {
            return "Mean " + outcome.name() + " did not differ significantly from " + reference + " at "
                    + criterion.threshold() + estimate + ", " + NOT_SAMENESS + ".";
        }
        return "Mean " + outcome.name() + " was " + (difference.arrow() == Arrow.UP ? "higher" : "lower") + " than in "
                + reference + " at " + criterion.threshold() + estimate + checks(outcome) + ".";
    }

    private String checks(Outcome outcome) {
        List<String> passed = new ArrayList<>();
        List<String> failed = new ArrayList<>();
        // A correction for one test changes nothing, so surviving it is no merit.
        if (criterion.correction() != Correction.HOLM
                && count(other -> other.difference().tested()) > 1) {
            (outcome.survivesHolm() ? passed : failed).add("Holm's correction");
        }
        if (outcome.strictlyTested()) {
            (outcome.survivesStrict() ? passed : failed).add("the strict test");
        }
        return (passed.isEmpty() ? "" : ", also after " + Prose.list(passed))
                + (failed.isEmpty() ? "" : ", but not after " + String.join(" or ", failed))
                + (outcome.row() != null && !outcome.strictlyTested() ? ", for this wording" : "");
    }

    private String estimate(Difference difference) {
        Difference.Interval interval = difference.interval();
        return format.apply(Objects.requireNonNull(difference.delta()))
                + (interval == null
                        ? ""
                        : ", 95% interval " + format.apply(interval.low()) + " to " + format.apply(interval.high()));
    }

    private long count(Predicate<Outcome> which) {
        return outcomes.stream().filter(which).count();
    }
}
