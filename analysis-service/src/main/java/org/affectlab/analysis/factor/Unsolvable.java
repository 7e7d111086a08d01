package org.affectlab.analysis.factor;

/** The data allow no solution. The message is a sentence for a report. */
public final class Unsolvable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unsolvable(String why) {
        super(why);
    }

    public String why() {
        return String.valueOf(getMessage());
    }
}
