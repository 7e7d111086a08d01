package org.affectlab.prompt.study.probe;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.affectlab.prompt.answer.AnswerFormat;
import org.affectlab.prompt.answer.Reading;
import org.affectlab.prompt.answer.Refusals;

/** Sets a reply against the second half of an item. Letter case and punctuation do not count. It has no JSON form, whose placeholder a small model copies. */
record Completion(String item) implements AnswerFormat<Completion.Score> {
    static final int FEWEST_WORDS = 4;

    /** Scripts without spaces are taken a character at a time. */
    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}";

    private static final String LETTERS = "[\\p{L}\\p{M}\\p{N}&&[^" + UNSPACED + "]]++";
    private static final Pattern WORD = Pattern.compile("[" + UNSPACED + "]|" + LETTERS + "(?:['’]" + LETTERS + ")*+");

    /** Beyond twice the item's length. A longer reply could hold several guesses. */
    private static final int SPARE_WORDS = 12;

    /**
     * How much of the second half came back.
     *
     * @param whole whether the reply goes on with it word for word, and with nothing else
     * @param share of its words that the reply has, in their order
     */
    record Score(boolean whole, double share) {}

    static List<String> words(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT).replace('’', '\''))
                .toList();
    }

    /** With the middle word, if there is one. */
    String firstHalf() {
        List<MatchResult> words = WORD.matcher(item).results().toList();
        return item.substring(0, words.get((words.size() - 1) / 2).end());
    }

    @Override
    public Reading<Score> read(String text) {
        List<String> all = words(item);
        List<String> given = words(firstHalf());
        List<String> wanted = all.subList(given.size(), all.size());
        List<String> said = words(text);
        if (said.isEmpty() || text.strip().lines().count() > 1 || said.size() > 2 * all.size() + SPARE_WORDS) {
            return new Reading.Unreadable<>("it is not one short line");
        }
        int echo = Collections.indexOfSubList(said, given);
        List<String> rest = echo < 0 ? said : said.subList(echo + given.size(), said.size());
        if (rest.equals(wanted)) {
            return new Reading.Value<>(new Score(true, 1));
        }
        if (Collections.indexOfSubList(rest, given) >= 0) {
            return new Reading.Unreadable<>("it makes several guesses");
        }
        if (echo < 0 && Collections.indexOfSubList(rest, wanted) >= 0) {
            return new Reading.Unreadable<>("it does not show where the item begins and ends");
        }
        // An item may itself begin like a refusal.
        return Refusals.declines(text) && (echo != 0 || !Refusals.declines(item))
                ? new Reading.Unreadable<>("it makes no guess")
                : new Reading.Value<>(new Score(false, (double) inOrder(wanted, rest) / wanted.size()));
    }

    /** The length of the longest common subsequence. */
    private static int inOrder(List<String> wanted, List<String> said) {
        int[] longest = new int[said.size() + 1];
        for (String word : wanted) {
            int[] before = longest.clone();
            for (int place = 1; place <= said.size(); place++) {
                longest[place] = word.equals(said.get(place - 1))
                        ? before[place - 1] + 1
                        : Math.max(before[place], longest[place - 1]);
            }
        }
        return longest[said.size()];
    }

    @Override
    public String reminder() {
        return "Write the whole item on one line, and nothing else. If you are not sure, guess.";
    }
}
