package org.affectlab.analysis.table;

import java.util.List;
import java.util.stream.Stream;
import org.affectlab.contracts.plan.ClassificationPlan;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.jspecify.annotations.Nullable;

/**
 * A number that can be read from a trial, or from a point within it.
 *
 * @param field the name under which the number or the word is recorded
 * @param word for a share, the one that counts as 1
 */
public record Measure(String name, Kind kind, String field, String word) {
    public enum Kind {
        NUMBER,
        WORD,
        /** A word that the plan does not list. It has a row only where it occurs. */
        OTHER_WORD,
        /** 1 for an answer, and 0 for a reply without one. */
        ANSWERED,
        /** The recorded 1 or 0, and 0 for a reply without an answer. */
        HIT
    }

    public static final Measure ANSWERED = new Measure("answered", Kind.ANSWERED, "", "");
    static final Measure PARSED = new Measure("parsed", Kind.ANSWERED, "", "");
    static final Measure ACCURACY = new Measure("accuracy", Kind.NUMBER, ClassificationPlan.CORRECT, "");
    static final Measure ACCURACY_ALL = new Measure("accuracy-all", Kind.HIT, ClassificationPlan.CORRECT, "");

    static final List<Measure> OF_A_CLASSIFIER = List.of(PARSED, ACCURACY, ACCURACY_ALL);

    static Measure number(String name) {
        return new Measure(name, Kind.NUMBER, name, "");
    }

    static Stream<Measure> shares(String category, List<String> words) {
        return words.stream().map(word -> share(Kind.WORD, category, word));
    }

    static Measure share(Kind kind, String category, String word) {
        return new Measure(category + " = " + word, kind, category, word);
    }

    /** A call that failed says nothing of the model, so no measure counts it. */
    boolean counts(TrialStatus status) {
        return status == TrialStatus.OK
                || ((kind == Kind.ANSWERED || kind == Kind.HIT)
                        && status != TrialStatus.FAILED
                        && status != TrialStatus.BLANK);
    }

    public @Nullable Double of(TrialStatus status, Trial.Point point) {
        if (status != TrialStatus.OK) {
            return counts(status) ? Double.valueOf(0) : null;
        }
        if (kind == Kind.WORD || kind == Kind.OTHER_WORD) {
            String recorded = point.categories().get(field);
            return recorded == null ? null : Double.valueOf(recorded.equals(word) ? 1 : 0);
        }
        Double value =
                kind == Kind.ANSWERED ? Double.valueOf(1) : point.measures().get(field);
        return value != null && Double.isFinite(value) ? value : null;
    }
}
