package org.affectlab.prompt.answer;

import java.util.BitSet;
import java.util.regex.Pattern;

/** The two ends of a scale as a reply repeats them: "1 to 7", "1 (never) - 7 (always)", "1 = never, 7 = always". */
final class QuotedScale {
    private static final String ANCHOR = "[^\\d\\n:.!?]{1,40}?";

    private final Pattern pattern;

    /** The ends are in plain text. */
    QuotedScale(String lowest, String highest) {
        String low = "(?<![\\p{L}\\d.,&&[^\\p{IsHan}]])\\p{Sc}?" + Pattern.quote(lowest);
        String high = "[+\\p{Sc}]?" + Pattern.quote(highest) + Cue.WORD_END + "(?![.,]\\d)";
        pattern = Pattern.compile(String.join(
                "|",
                low + "(?: ?\\(" + ANCHOR + "\\))? ?(?:-|\\.{2,3}|" + Cue.UP_TO.regex() + ") ?" + high,
                // The same sign or word explains both ends.
                low + " ?(=|\\(| \\p{L}{2,}+ )" + ANCHOR + " " + high + " ?\\1"));
    }

    /** The characters that belong to a quotation. */
    BitSet in(String plain) {
        BitSet quoted = new BitSet();
        pattern.matcher(plain).results().forEach(quotation -> quoted.set(quotation.start(), quotation.end()));
        return quoted;
    }

    String removedFrom(String plain) {
        return pattern.matcher(plain).replaceAll(" ");
    }
}
