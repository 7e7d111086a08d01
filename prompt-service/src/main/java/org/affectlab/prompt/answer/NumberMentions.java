package org.affectlab.prompt.answer;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where a reply gives a number. One that is no valid answer counts too, since it may show another scale. */
final class NumberMentions<T> implements Mentions<T> {
    private static final List<String> NUMBER_WORDS = Cue.numberWords();

    /** "Six." may be an answer, while "six reasons" and "the first one" are not. */
    private static final Pattern IN_WORDS = Pattern.compile(NUMBER_WORDS.stream()
            .collect(Collectors.joining(
                    ")|(",
                    "(?<!(?:the|this|that|which|no|tough|hard|easy|good|difficult) )(?:(",
                    "))(?= ?(?:[.,!;)\\n]|\\z))")));

    private static final Pattern STRAY =
            Pattern.compile("\\d++(?:[.,]\\d++){0,6}+|[\\p{No}%]|(?<=\\d\\W{1,3})" + Cue.MULTIPLIER.regex());
    private static final Pattern LIST_MARKER = Pattern.compile("(?m)^[ #>]*+\\(?(\\d{1,2})[.)] \\S");
    private static final Pattern DENOMINATOR = Pattern.compile(" ?(?:[(\\]] ?)?(?:/|" + Cue.OUT_OF.regex() + ") ?");
    private static final Pattern WHOLE_FOLLOWS = Pattern.compile(Cue.PART.regex() + " $");
    private static final Pattern AFTER_WORD = Pattern.compile("(?<!\\p{L})(\\p{L}++):? \\p{Sc}?(\\d++(?:[.,]\\d++)?)");
    private static final Pattern DASH_BEFORE = Pattern.compile("(?<=- ?)\\p{Sc}?\\d");
    private static final int REACH = 30;

    private final Pattern value;
    private final Function<MatchResult, Reading<T>> meaning;
    private final BiPredicate<T, String> restates;
    private final double min;
    private final double max;
    private final QuotedScale scale;

    /**
     * @param value a regular expression for one answer, in plain text
     * @param restates whether a number by itself only repeats a part of an answer
     */
    NumberMentions(
            String value,
            Function<MatchResult, Reading<T>> meaning,
            BiPredicate<T, String> restates,
            double min,
            double max) {
        this.value = Pattern.compile("(?<![\\p{L}\\p{N}&&[^\\p{IsHan}]])(?:" + value + ")" + Cue.WORD_END);
        this.meaning = meaning;
        this.restates = restates;
        this.min = min;
        this.max = max;
        scale = new QuotedScale(written(min), written(max));
    }

    @Override
    public List<Mention<T>> in(ReplyText reply, String prompt) {
        Matcher whole = reply.at(value, 0);
        if (whole.matches()) {
            return List.of(own(meaning.apply(whole), whole));
        }
        BitSet covered = scale.in(reply.plain());
        // On a scale of two points, naming both is as likely a hedge.
        if (max - min <= 1) {
            covered.clear();
        }
        List<Mention<T>> found = new ArrayList<>();
        numbering(reply, covered, found);
        values(reply, covered, found);
        List<Reading<T>> given =
                found.stream().map(Mention::reading).distinct().limit(2).toList();
        reply.at(STRAY, 0)
                .results()
                .filter(stray -> !covered.get(stray.start()))
                .filter(stray -> given.stream()
                        .noneMatch(reading ->
                                reading instanceof Reading.Value<T> read && restates.test(read.value(), stray.group())))
                .forEach(stray -> found.add(own(new Reading.Unreadable<>("a number in another form"), stray)));
        reply.at(IN_WORDS, 0).results().forEach(word -> inWords(word, given, found));
        found.sort(Comparator.comparingInt(Mention::start));
        return withEchoes(reply, prompt, found);
    }

    /** Markers that count up from 1 number a list. A single "1." or a numbered heading may be an answer, or not. */
    private void numbering(ReplyText reply, BitSet covered, List<Mention<T>> found) {
        List<MatchResult> markers = reply.at(LIST_MARKER, 0).results().toList();
        int counted = 0;
        for (MatchResult marker : markers) {
            boolean next = Integer.parseInt(marker.group(1)) == counted + 1;
            counted += next ? 1 : 0;
            if (next || marker.group().contains("#")) {
                covered.set(marker.start(1), marker.end(1));
            }
        }
        if (counted == 1 || (counted > 1 && markers.get(0).start() == 0)) {
            found.add(own(new Reading.Unreadable<>("a numbered list"), markers.get(0)));
        }
    }

    private void values(ReplyText reply, BitSet covered, List<Mention<T>> found) {
        int previousEnd = -1;
        for (Matcher match = reply.at(value, 0); match.find(); ) {
            if (covered.get(match.start())) {
                continue;
            }
            covered.set(match.start(), match.end());
            boolean top = isTop(match.group());
            if (top
                    && previousEnd >= 0
                    && reply.at(DENOMINATOR, 0)
                            .region(/* start= */ previousEnd, /* end= */ match.start())
                            .matches()) {
                found.add(found.remove(found.size() - 1).until(match.end()));
            } else if (min < 0 && reply.at(DASH_BEFORE, match.start()).lookingAt()) {
                found.add(own(new Reading.Unreadable<>("a dash that may be a sign"), match));
            } else if (!top || !followsPart(reply, match.start())) {
                found.add(own(meaning.apply(match), match));
                previousEnd = match.end();
            }
        }
    }

    private boolean isTop(String mention) {
        Matcher digits = STRAY.matcher(mention);
        return digits.find()
                && !mention.contains("-")
                && Numerals.readings(digits.group()).stream().anyMatch(number -> number.doubleValue() == max)
                && !digits.find();
    }

    private static boolean followsPart(ReplyText reply, int start) {
        return reply.at(WHOLE_FOLLOWS, 0)
                .region(Math.max(0, start - REACH), start)
                .find();
    }

    /** A number in words is never read, but it contests one in digits. */
    private void inWords(MatchResult word, List<Reading<T>> given, List<Mention<T>> found) {
        int number = 0;
        while (word.group(number + 1) == null) {
            number++;
        }
        Matcher digits = value.matcher(String.valueOf(number));
        if (digits.matches() && meaning.apply(digits) instanceof Reading.Value<T> said && !given.contains(said)) {
            found.add(own(new Reading.Unreadable<>("a number in words"), word));
        }
    }

    private List<Mention<T>> withEchoes(ReplyText reply, String prompt, List<Mention<T>> found) {
        if (found.isEmpty() || prompt.isEmpty()) {
            return found;
        }
        Set<String> figures = AFTER_WORD
                .matcher(scale.removedFrom(new ReplyText(prompt).plain()))
                .results()
                .map(NumberMentions::wordAndFigure)
                .collect(Collectors.toSet());
        BitSet echoed = new BitSet();
        reply.at(AFTER_WORD, 0)
                .results()
                .filter(pair -> figures.contains(wordAndFigure(pair)))
                .forEach(pair -> echoed.set(pair.end(1), pair.end()));
        return found.stream()
                .map(mention -> echoed.get(mention.start()) ? mention.from(Mention.Origin.ECHO) : mention)
                .toList();
    }

    private static String wordAndFigure(MatchResult pair) {
        return pair.group(1) + " " + pair.group(2);
    }

    private static <T> Mention<T> own(Reading<T> reading, MatchResult place) {
        return new Mention<>(reading, place.start(), place.end(), Mention.Origin.OWN);
    }

    private static String written(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
