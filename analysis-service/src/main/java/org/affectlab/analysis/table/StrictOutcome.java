package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What the strict test makes of an arrow. */
public enum StrictOutcome {
    HELD,
    FAILED,
    /** There is one wording a level, or the wordings allow no test. */
    UNTESTED;

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
