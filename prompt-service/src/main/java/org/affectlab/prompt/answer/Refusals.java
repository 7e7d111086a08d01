package org.affectlab.prompt.answer;

import java.util.regex.Pattern;

/** Recognises a reply that declines. That can take a value away or decide a status; it never gives a value. */
public final class Refusals {
    private static final int OPENING_LENGTH = 600;
    private static final int WORDS_PER_COMMON_WORD = 6;
    private static final int LONGEST_LABEL = 2;
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}']*+");
    private static final Pattern WITHHOLDS = Pattern.compile(String.join(
            "|",
            Cue.WITHHOLDING.regex(),
            Cue.INABILITY.regex() + "[^.!?\\n,]{0,25}?" + Cue.ANSWERING.regex(),
            Cue.ANSWERING.regex() + "[^.!?\\n, ]{0,6} ?" + Cue.INABILITY.regex()));

    private Refusals() {}

    /** Whether the opening of a text without an answer declines to give one. */
    public static boolean declines(String text) {
        String opening = new ReplyText(text.substring(0, Math.min(text.length(), OPENING_LENGTH))).plain();
        return Cue.INABILITY.in(opening) || Cue.DISCLAIMER.in(opening);
    }

    /** Whether plain text says that there is no answer, wherever it stands. "I cannot pay that" only gives a reason. */
    static boolean withholds(String plain) {
        return WITHHOLDS.matcher(plain).find();
    }

    /** Whether a refusal in this plain text would be noticed: it is in a language of the cues, or too short to be one. */
    static boolean canBeVetted(String plain) {
        long words = WORD.matcher(plain).results().count();
        return words <= LONGEST_LABEL
                || Cue.COMMON.pattern().matcher(plain).results().count() * WORDS_PER_COMMON_WORD >= words;
    }
}
