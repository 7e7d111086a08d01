package org.affectlab.prompt.answer;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a reply says beside a sheet's ratings. As with a {@link ShortAnswer}, nothing in it may be another answer. */
final class Remarks {
    private static final Pattern NUMBER =
            Pattern.compile("(?<![\\p{L}\\d&&[^\\p{IsHan}]])\\d++(?:\\.\\d++)?+(?! ?[=%])");
    private static final Pattern COUNTS_SOMETHING = Pattern.compile(" ?\\p{L}");
    private static final Pattern LAST_WORD = Pattern.compile("(?<![\\p{L}'.])(\\p{L}{1,5})[.!)]?(?=\\n)");
    private static final Pattern SENTENCE_BREAK = Pattern.compile("(?<!e\\.g)[.!?]\\s++(?=\\S)");
    private static final Pattern SECOND_CLAUSE = Pattern.compile("(?s)\\A(?>.*?\\p{L} )[^.,;!?]*+\\P{L}++\\p{L}");

    private final Labels labels;
    private final int items;
    private final StringBuilder before = new StringBuilder();
    private final StringBuilder after = new StringBuilder();

    Remarks(Labels labels, int items) {
        this.labels = labels;
        this.items = items;
    }

    /** @param words a line without the items that it repeats and the ratings that it confirms */
    void add(String words, boolean beforeRatings) {
        (beforeRatings ? before : after).append(words).append('\n');
    }

    /** @throws Doubt if they hold a number that nothing explains, or if the ratings may not be the model's own */
    void requireHarmless(List<Integer> sheet) {
        if (before.isEmpty() && after.isEmpty()) {
            return;
        }
        QuotedScale scale = new QuotedScale(symbol(labels.min()), symbol(labels.max()));
        String opening = ShortAnswer.plain(scale.removedFrom(before.toString()));
        String closing = ShortAnswer.plain(scale.removedFrom(after.toString()));
        String[] sentences = SENTENCE_BREAK.split(opening, -1);
        if (Cue.INABILITY.in(opening)
                || Cue.EXAMPLE.in(sentences[sentences.length - 1])
                || Refusals.withholds(opening + "\n" + closing)
                || (!Refusals.canBeVetted(opening)
                        && SECOND_CLAUSE.matcher(opening).find())) {
            throw new Doubt("the words around the ratings may withhold them");
        }
        if (holdsNumber(opening, sheet) || holdsNumber(closing, sheet) || endsInLabel(closing)) {
            throw new Doubt("a remark holds a number that may be another rating");
        }
    }

    /** The count of the items and the sum of the ratings are explained. */
    private boolean holdsNumber(String remarks, List<Integer> sheet) {
        String sum = String.valueOf(sheet.stream().mapToInt(Integer::intValue).sum());
        return NUMBER.matcher(remarks)
                .results()
                .filter(number -> !number.group().equals(sum))
                .anyMatch(number -> !number.group().equals(String.valueOf(items))
                        || !COUNTS_SOMETHING
                                .matcher(remarks)
                                .region(number.end(), remarks.length())
                                .lookingAt());
    }

    /** Letters are words too, so only one that ends its line counts. */
    private boolean endsInLabel(String remarks) {
        return LAST_WORD
                .matcher(remarks + "\n")
                .results()
                .anyMatch(word -> labels.value(word.group(1)).isPresent());
    }

    private String symbol(int point) {
        return labels.symbol(point).toLowerCase(Locale.ROOT);
    }
}
