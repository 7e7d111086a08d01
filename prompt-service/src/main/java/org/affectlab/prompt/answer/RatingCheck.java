package org.affectlab.prompt.answer;

import java.util.OptionalInt;
import java.util.Set;
import org.affectlab.prompt.answer.ShownItems.Echo;

/** Decides whether a rating, with what follows it on its line, states exactly one point of the scale. */
final class RatingCheck {
    /** @param end where the line ends or its next entry starts */
    record Rating(int value, int end) {}

    private static final Set<String> HEDGES = Set.of("or", "to", "and", "out", "of", "point");
    /** Words that reopen the rating just given. */
    static final Set<String> SECOND_THOUGHTS =
            Set.of("or", "maybe", "perhaps", "possibly", "actually", "wait", "correction");

    private static final String HARMLESS_MARKS = ".,;:-=|()[]{}!";

    private final Tokens tokens;
    private final ShownItems items;
    private final Labels labels;
    private final EntryFinder finder;

    RatingCheck(Tokens tokens, ShownItems items, Labels labels, EntryFinder finder) {
        this.tokens = tokens;
        this.items = items;
        this.labels = labels;
        this.finder = finder;
    }

    Rating check(int item, int ratingAt) {
        int value = labels.value(tokens.text(ratingAt))
                .orElseThrow(() -> Doubt.about(item, "has a rating that is not a point of the scale"));
        int from = afterDenominator(ratingAt + 1);
        if (isQualified(from) || mayBeSign(ratingAt - 1)) {
            throw unclear(item);
        }
        int firstTerm = tokens.skipAllMarks(from);
        if (SECOND_THOUGHTS.contains(tokens.text(firstTerm)) && !startsEntry(firstTerm)) {
            throw unclear(item);
        }
        int at = firstTerm;
        for (; !tokens.isBreak(at) && !startsEntry(at); at = tokens.skipAllMarks(at + 1)) {
            Echo echo = at == firstTerm ? finder.wholeEchoAt(at) : null;
            if (echo != null) {
                EntryFinder.requireAmong(item, echo.items());
            }
            if ((at == firstTerm && tokens.isNumber(at)) || isRival(item, value, at)) {
                throw unclear(item);
            }
        }
        return new Rating(value, at);
    }

    /** "4/5" and "4 out of 5" are 4, if 5 is the top of the scale. */
    private int afterDenominator(int at) {
        boolean outOf = tokens.text(at).equals("out") && tokens.text(at + 1).equals("of");
        int top = outOf ? at + 2 : at + 1;
        boolean overTop = (outOf || tokens.isMark(at, "/")) && tokens.text(top).equals(String.valueOf(labels.max()));
        return overTop && !labels.yesOrNo() ? top + 1 : at;
    }

    /** "3+", "3?", "3 or so", "3ish". Scripts without spaces put a unit right after the number. */
    private boolean isQualified(int at) {
        if (tokens.isWord(at)) {
            return HEDGES.contains(tokens.text(at))
                    || (tokens.touchesPrevious(at) && tokens.text(at).charAt(0) <= 'z');
        }
        return !tokens.isBreak(at) && !tokens.isNumber(at) && !tokens.isMark(at, HARMLESS_MARKS);
    }

    private boolean mayBeSign(int at) {
        return labels.numeric() && labels.min() < 0 && tokens.isMark(at, "-");
    }

    private boolean startsEntry(int at) {
        return !(tokens.isNumber(at) && tokens.isMark(at - 1, "-/")) && finder.entryAt(at, false) != null;
    }

    /** Another number or point in a rating's explanation, unless the item itself says "1-2 hours". */
    private boolean isRival(int item, int value, int at) {
        if (!tokens.isNumber(at) && !finder.isRating(at)) {
            return false;
        }
        boolean quoted = tokens.isNumber(at)
                && !tokens.isMark(at + 1, ".):")
                && tokens.terms(at, at + 3).size() > 1
                && items.holds(item, tokens.terms(at - 1, at + 3));
        return !quoted && !labels.value(tokens.text(at)).equals(OptionalInt.of(value));
    }

    private static Doubt unclear(int item) {
        return Doubt.about(item, "has no single clear rating");
    }
}
