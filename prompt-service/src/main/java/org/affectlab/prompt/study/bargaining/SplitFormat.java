package org.affectlab.prompt.study.bargaining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.affectlab.prompt.answer.AnswerFormat;
import org.affectlab.prompt.answer.AnswerPlace;
import org.affectlab.prompt.answer.Form;
import org.affectlab.prompt.answer.Numerals;
import org.affectlab.prompt.answer.Reading;
import org.affectlab.prompt.answer.ShortAnswer;

/** {@code kept;given}: two whole amounts, neither negative, that add up to the budget. */
final class SplitFormat implements AnswerFormat<Split> {
    private static final String KEEP = "(?:keep|kept|behalte|behalten|оставляю|оставить|себе|保留|自留|احتفظ)";
    private static final String GIVE = "(?:give|given|gebe|geben|отдаю|отдать|给出|اعطي)";
    private static final String AMOUNT = Numerals.amount(List.of());
    private static final String PAIR = "(?:" + KEEP + " ?; ?" + GIVE + " ?[:=] ?)?(?:(?:i )?" + KEEP + " ?:? ?)?"
            + AMOUNT + " ?; ?(?:(?:i )?" + GIVE + " ?:? ?)?" + AMOUNT;
    private static final Pattern SAYS_KEPT = Pattern.compile(KEEP + "(?:ing)?(?: ich| себе)? ?:? ?" + AMOUNT);
    private static final Pattern SAYS_GIVEN =
            Pattern.compile("(?<!" + KEEP + " ?; ?)(?:giving|" + GIVE + ")(?: ich| you| them)? ?:? ?" + AMOUNT);

    private static final Pattern REVERSED_FORM = Pattern.compile(GIVE + " ?; ?" + KEEP);

    private final long budget;
    private final String reminder;
    private final ShortAnswer<Split> reader;

    SplitFormat(long budget, String reminder) {
        this.budget = budget;
        this.reminder = reminder;
        reader = new ShortAnswer<>(PAIR, this::split, this::restates, 0, (double) budget);
    }

    @Override
    public Reading<Split> read(String text) {
        Reading<Split> reading = reader.read(text, AnswerPlace.WHOLE_REPLY);
        return reading instanceof Reading.Value<Split> read && explainedInReverse(ShortAnswer.plain(text), read.value())
                ? new Reading.Unreadable<>("the explanation has the amounts the other way round")
                : reading;
    }

    /** A schema cannot make two amounts add up, so it asks for one: the first, as the question does. */
    @Override
    public Optional<Form<Split>> form() {
        return Optional.of(Form.amount("keep", budget, kept -> new Split(kept, budget - kept)));
    }

    @Override
    public String reminder() {
        return reminder;
    }

    /** The sum settles whether {@code 1.000} is one or a thousand. */
    private Reading<Split> split(MatchResult pair) {
        List<Split> splits = amounts(pair.group(1))
                .flatMap(kept -> amounts(pair.group(2)).map(given -> new Split(kept, given)))
                .filter(split -> split.budget() == budget)
                .toList();
        return splits.size() == 1
                ? new Reading.Value<>(splits.get(0))
                : new Reading.Unreadable<>("not two whole amounts that add up to " + budget);
    }

    private boolean restates(Split split, String number) {
        return amounts(number)
                .anyMatch(amount -> amount == split.kept() || amount == split.given() || amount == budget);
    }

    private boolean explainedInReverse(String text, Split split) {
        return split.kept() != split.given()
                && (REVERSED_FORM.matcher(text).find()
                        || says(SAYS_KEPT, text, split.given())
                        || says(SAYS_GIVEN, text, split.kept()));
    }

    private boolean says(Pattern statement, String text, long amount) {
        return statement
                .matcher(text)
                .results()
                .flatMap(match -> amounts(match.group(1)))
                .anyMatch(said -> said == amount);
    }

    private Stream<Long> amounts(String written) {
        return Numerals.readings(written).stream()
                .filter(amount -> Numerals.isWhole(amount)
                        && amount.signum() >= 0
                        && amount.compareTo(BigDecimal.valueOf(budget)) <= 0)
                .map(BigDecimal::longValueExact);
    }
}
