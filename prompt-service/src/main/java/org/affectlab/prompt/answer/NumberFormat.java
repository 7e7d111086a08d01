package org.affectlab.prompt.answer;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.affectlab.contracts.call.Reply;

/** One number in a range, bounds included. A currency may stand beside it; a percent sign only as one of its units. */
public final class NumberFormat implements AnswerFormat<Double> {

    private record Rule(double min, double max, boolean whole, boolean decimalComma, List<String> units) {}

    private final Rule rule;
    private final AnswerPlace place;
    private final String reminder;
    private final ShortAnswer<Double> reader;

    private NumberFormat(Rule rule, AnswerPlace place, String reminder) {
        this.rule = rule;
        this.place = place;
        this.reminder = reminder;
        reader = new ShortAnswer<>(
                Numerals.amount(rule.units()),
                match -> meaning(rule, match.group(1)),
                (answer, number) -> false,
                rule.min(),
                rule.max());
    }

    public static NumberFormat whole(double min, double max, String reminder) {
        return new NumberFormat(new Rule(min, max, true, false, List.of()), AnswerPlace.WHOLE_REPLY, reminder);
    }

    public static NumberFormat decimal(double min, double max, String reminder) {
        return new NumberFormat(new Rule(min, max, false, false, List.of()), AnswerPlace.WHOLE_REPLY, reminder);
    }

    /** Words that may follow the number, in each form that they take: {@code token}, {@code tokens}. */
    public NumberFormat withUnits(List<String> units) {
        return new NumberFormat(
                new Rule(rule.min(), rule.max(), rule.whole(), rule.decimalComma(), List.copyOf(units)),
                place,
                reminder);
    }

    /** For languages that write one and a half as {@code 1,5}. */
    public NumberFormat withDecimalComma(boolean comma) {
        return new NumberFormat(new Rule(rule.min(), rule.max(), rule.whole(), comma, rule.units()), place, reminder);
    }

    public NumberFormat at(AnswerPlace where) {
        return new NumberFormat(rule, where, reminder);
    }

    @Override
    public Reading<Double> read(String text) {
        return reader.read(text, place);
    }

    @Override
    public Reading<Double> read(String text, List<Reply.Token> tokens, String prompt) {
        return reader.read(text, place, prompt);
    }

    @Override
    public String reminder() {
        return reminder;
    }

    private static Reading<Double> meaning(Rule rule, String written) {
        List<BigDecimal> valid = candidates(rule, written).stream()
                .filter(number -> number.doubleValue() >= rule.min() && number.doubleValue() <= rule.max())
                .filter(number -> !rule.whole() || Numerals.isWhole(number))
                .toList();
        if (valid.size() > 1) {
            return new Reading.Unreadable<>("a separator that may mark decimals or thousands");
        }
        return valid.isEmpty()
                ? new Reading.Unreadable<>(
                        rule.whole() ? "not a whole number in the range" : "not a number in the range")
                : new Reading.Value<>(valid.get(0).doubleValue());
    }

    /** The language's own convention decides, except that nobody need mean decimals where a whole number was asked for. */
    private static List<BigDecimal> candidates(Rule rule, String written) {
        Optional<BigDecimal> own =
                rule.decimalComma() ? Numerals.withDecimalComma(written) : Numerals.withDecimalPoint(written);
        boolean showsDecimals = written.contains(rule.decimalComma() ? "," : ".");
        boolean doubtful = own.isPresent() ? rule.whole() && showsDecimals : rule.decimalComma() || showsDecimals;
        return doubtful ? Numerals.readings(written) : own.stream().toList();
    }
}
