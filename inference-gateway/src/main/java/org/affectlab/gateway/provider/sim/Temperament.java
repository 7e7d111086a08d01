package org.affectlab.gateway.provider.sim;

import java.util.Locale;

/** What sets one simulated model apart. Each skill decides what it means for its task. */
enum Temperament {
    /** Shows the planted effects. */
    HUMANLIKE,
    /** Shows no effect of anything. */
    FLAT,
    /** Shows no effect of any level, but leans its own way on each wording. */
    QUIRKY,
    /** Refuses everything; no skill is asked. */
    REFUSER,
    /** Humanlike, in untidy formats, and sometimes of no use until it is asked again. */
    SLOPPY;

    /** Whether it shows the planted effects. */
    boolean planted() {
        return this == HUMANLIKE || this == SLOPPY;
    }

    /** Whether it answers, and no level has an effect on it. */
    boolean isNull() {
        return this == FLAT || this == QUIRKY;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
