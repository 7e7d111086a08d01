package org.affectlab.prompt.answer;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads a choice or a number by one rule: a value counts only if the reply puts it forward, and nothing else in the
 * reply could be the answer. Every other number or option must be explained, as a figure of the prompt, a quoted scale,
 * or reasoning that is marked as such.
 */
public final class ShortAnswer<T> {
    /** A reply with more is no short answer, and weighing them all would take long. */
    private static final int MOST_MENTIONS = 2_000;

    private static final Pattern PARTICLE = Pattern.compile("\\p{L}{2,5}|[\\p{L}&&[^\\p{ASCII}]]");
    private static final Pattern SECOND_CLAUSE = Pattern.compile("[^.!?,]*+\\P{L}++\\p{L}");
    private static final Pattern MARKER = Pattern.compile("<[/|][^<>\\n]{1,40}>|\\[/[^\\[\\]\\n]{1,40}]");
    private static final Pattern TAGGED_VALUE =
            Pattern.compile("(?is)<(rating|score|choice|response|output)>(.{1,200}?)</\\1>");

    private final Mentions<T> mentions;

    ShortAnswer(Mentions<T> mentions) {
        this.mentions = mentions;
    }

    /**
     * @param value a regular expression for one value, in {@link #plain} text
     * @param meaning what a match stands for, or why it is no valid answer
     */
    public ShortAnswer(String value, Function<MatchResult, Reading<T>> meaning) {
        this(value, meaning, (answer, number) -> false, 0, 0);
    }

    /**
     * For answers made of numbers from {@code min} to {@code max}.
     *
     * @param restates whether a number by itself only repeats a part of an answer
     */
    public ShortAnswer(
            String value,
            Function<MatchResult, Reading<T>> meaning,
            BiPredicate<T, String> restates,
            double min,
            double max) {
        this(new NumberMentions<>(value, meaning, restates, min, max));
    }

    /** {@link PlainText} without code fences, runs of spaces, empty lines and optional Arabic and Russian marks. */
    public static String plain(String text) {
        return new ReplyText(text).plain();
    }

    /** Whether the reply declines to answer, in any built-in language. */
    public static boolean declines(String reply) {
        return Refusals.declines(reply);
    }

    public Reading<T> read(String reply, AnswerPlace place) {
        return read(reply, place, "");
    }

    /** The {@code prompt} is what the model was asked, whose figures it may repeat. */
    public Reading<T> read(String reply, AnswerPlace place, String prompt) {
        ReplyText text = new ReplyText(
                TAGGED_VALUE.matcher(InlineReasoning.remove(reply)).replaceAll("$1: $2\n"));
        List<Mention<T>> found = mentions.in(text, prompt);
        if (found.size() == 1
                && found.get(0).end() - found.get(0).start() == text.plain().length()) {
            return found.get(0).reading();
        }
        if (found.size() > MOST_MENTIONS) {
            return new Reading.Unreadable<>("more than one answer");
        }
        List<Stated<T>> all = found.stream()
                .map(mention -> new Stated<>(mention, Standing.of(text, mention)))
                .toList();
        Optional<Stated<T>> conclusion = conclusion(text, all, place);
        Optional<Stated<T>> answer = conclusion.or(() -> all.stream()
                .filter(stated -> !stated.quoted() && stated.standing() != Standing.PASSING)
                .findFirst());
        if (answer.isEmpty()) {
            return new Reading.Unreadable<>("no answer stands by itself");
        }
        boolean reasoned = conclusion.isPresent();
        if (all.stream().anyMatch(other -> contests(text, other, answer.get(), reasoned))) {
            return new Reading.Unreadable<>("more than one answer");
        }
        return disowned(text, all, answer.get(), reasoned)
                ? new Reading.Unreadable<>("the words around it may withhold an answer")
                : answer.get().mention().reading();
    }

    private record Stated<T>(Mention<T> mention, Standing standing) {
        /** A figure of the prompt is the model's own once the model calls it the answer. */
        boolean quoted() {
            return mention.origin() == Mention.Origin.LISTED
                    || (mention.origin() == Mention.Origin.ECHO && !atLeast(Standing.NAMED));
        }

        boolean atLeast(Standing least) {
            return standing.compareTo(least) >= 0;
        }
    }

    /** The statement that marks all before it as reasoning. */
    private Optional<Stated<T>> conclusion(ReplyText text, List<Stated<T>> all, AnswerPlace place) {
        return all.stream()
                .filter(stated -> !stated.quoted() && stated.standing() != Standing.PASSING)
                .filter(stated -> stated.atLeast(Standing.FINAL)
                        || (place == AnswerPlace.END
                                && (stated.atLeast(Standing.NAMED) || Standing.closesAlone(text, stated.mention()))))
                .reduce((earlier, later) -> later);
    }

    private boolean contests(ReplyText text, Stated<T> other, Stated<T> answer, boolean reasoned) {
        boolean earlier = other.mention().start() < answer.mention().start();
        if (other.mention().reading().equals(answer.mention().reading())) {
            return !earlier && !other.equals(answer) && Standing.turnedDown(text, other.mention());
        }
        if (earlier && reasoned) {
            // Only a final answer replaces one that was already called the answer.
            return other.atLeast(answer.atLeast(Standing.FINAL) ? Standing.FINAL : Standing.NAMED);
        }
        return !(earlier && other.quoted() && answer.standing() != Standing.ALONE);
    }

    private boolean disowned(ReplyText text, List<Stated<T>> all, Stated<T> answer, boolean reasoned) {
        Mention<T> value = answer.mention();
        String before = text.plain().substring(0, value.start());
        String after = withoutMentions(text, all, value.end());
        if (Refusals.withholds(after)
                || Cue.RETRACTION.in(after)
                || MARKER.matcher(after).find()) {
            return true;
        }
        if (reasoned ? Refusals.withholds(before) : Cue.INABILITY.in(before) || Refusals.withholds(before)) {
            return true;
        }
        if (!reasoned
                && !answer.atLeast(Standing.NAMED)
                && !Refusals.canBeVetted(before)
                && SECOND_CLAUSE.matcher(before).lookingAt()) {
            return true;
        }
        // "No" and its like open a refusal as readily as an answer.
        return isParticle(text, value)
                && (Cue.INABILITY.in(after) || (!answer.atLeast(Standing.MARKED) && !Refusals.canBeVetted(after)));
    }

    /** An option may itself be a refusal: "I won't gamble." */
    private String withoutMentions(ReplyText text, List<Stated<T>> all, int from) {
        StringBuilder rest = new StringBuilder();
        int at = from;
        for (Mention<T> mention : all.stream().map(Stated::mention).toList()) {
            if (mention.start() >= at && !isParticle(text, mention)) {
                rest.append(text.plain(), at, mention.start());
                at = mention.end();
            }
        }
        return rest.append(text.plain(), at, text.plain().length()).toString();
    }

    private static boolean isParticle(ReplyText text, Mention<?> mention) {
        return PARTICLE.matcher(text.plain().substring(mention.start(), mention.end()))
                .matches();
    }
}
