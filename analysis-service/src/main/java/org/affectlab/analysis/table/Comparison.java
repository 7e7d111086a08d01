package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.analysis.statistics.Family.Corrected;
import org.jspecify.annotations.Nullable;

/** A group against its reference. */
public record Comparison(
        @JsonUnwrapped Group group,
        Group reference,
        @JsonUnwrapped Difference difference,
        @JsonUnwrapped Corrected corrected,
        @Nullable Uneven uneven) {
    /** As in release 0.1.0. */
    public Comparison(Group group, Group reference, Difference difference, Corrected corrected) {
        this(group, reference, difference, corrected, null);
    }

    public static Comparison uncorrected(Group group, Group reference, Difference difference) {
        return new Comparison(group, reference, difference, Corrected.NONE, null);
    }

    public Comparison within(Family family) {
        Corrected adjusted = family.correct(difference);
        if (uneven != null && uneven.withheld()) {
            Corrected without = new Corrected(adjusted.pHolm(), adjusted.pBh(), Arrow.NONE, Arrow.NONE);
            return new Comparison(group, reference, difference, without, uneven);
        }
        return new Comparison(group, reference, family.decide(difference), adjusted, uneven);
    }

    /** Whether the test's arrow may be the work of the trials that were left out. */
    public boolean overturned() {
        return uneven != null && uneven.overturns();
    }

    public Arrow arrow() {
        return difference.arrow();
    }

    /** Whether both have the same arrow, or both none; absent unless both were tested, and this one is not overturned. */
    public @Nullable Boolean agreesWith(@Nullable Comparison other) {
        return (other == null || !difference.tested() || !other.difference.tested() || overturned())
                ? null
                : arrow() == other.arrow();
    }

    public boolean removedByHolm() {
        return arrow() != corrected.arrowHolm();
    }
}
