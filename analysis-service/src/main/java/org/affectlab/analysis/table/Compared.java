package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Objects;
import org.affectlab.analysis.statistics.Arrow;
import org.jspecify.annotations.Nullable;

/** A row that sets a group against a reference. */
public interface Compared extends Row {
    Comparison comparison();

    /** The same with one observation for each wording; absent unless a side has several. */
    @Nullable
    Comparison strict();

    @Override
    default @Nullable Uneven uneven() {
        return comparison().uneven();
    }

    /** Absent if the row has no arrow. */
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    default @Nullable StrictOutcome strictOutcome() {
        Comparison strict = strict();
        if (comparison().arrow() == Arrow.NONE) {
            return null;
        }
        if (strict == null || !strict.difference().tested()) {
            return StrictOutcome.UNTESTED;
        }
        return strict.arrow() == comparison().arrow() ? StrictOutcome.HELD : StrictOutcome.FAILED;
    }

    default boolean removedByStrict() {
        return strictOutcome() == StrictOutcome.FAILED;
    }

    /** Whether the arrow stands after Holm's correction, in the first test and in the strict test alike. */
    default boolean survivesBoth() {
        return strictOutcome() == StrictOutcome.HELD
                && !comparison().removedByHolm()
                && !Objects.requireNonNull(strict()).removedByHolm();
    }
}
