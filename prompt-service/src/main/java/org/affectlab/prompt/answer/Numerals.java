package org.affectlab.prompt.answer;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Numbers as replies write them, in {@link ShortAnswer#plain} text. */
public final class Numerals {
    private static final String MONEY = "\\p{Sc}|usd|dollars?|доллар(?:а|ов)?|美元|دولارا?|دولارات";
    private static final String DIGITS = "\\d{1,18}+(?:[.,'٬]\\d{1,18}+| \\d{3}(?!\\d)){0,6}+";
    private static final Pattern DECIMAL_POINT =
            Pattern.compile("-?(?:\\d+|[1-9]\\d{0,2}(?:[, '٬]\\d{3})+)(?:\\.\\d+)?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("-?(?:\\d+|[1-9]\\d{0,2}(?:[. '٬]\\d{3})+)(?:,\\d+)?");

    private Numerals() {}

    /** A regular expression for an amount with a currency or one of the units. Its one group is for {@link #readings}. */
    public static String amount(List<String> units) {
        String unit = Stream.concat(
                        units.stream()
                                .map(ShortAnswer::plain)
                                .sorted(Comparator.comparingInt(String::length).reversed())
                                .map(Pattern::quote),
                        Stream.of(MONEY))
                .collect(Collectors.joining("|"));
        return "(?:(?:us)?\\p{Sc} ?|usd )?([-+]?\\p{Sc}?" + DIGITS + ")(?: ?(?:" + unit + "))?";
    }

    /** The number if a point marks decimals: {@code 1,000.5}. */
    public static Optional<BigDecimal> withDecimalPoint(String written) {
        return parse(written, DECIMAL_POINT, "[, '٬]");
    }

    /** The number if a comma marks decimals: {@code 1.000,5}. */
    public static Optional<BigDecimal> withDecimalComma(String written) {
        return parse(written, DECIMAL_COMMA, "[. '٬]");
    }

    /** Everything that it can mean: {@code 1.000} is one or a thousand. */
    public static List<BigDecimal> readings(String written) {
        return Stream.concat(withDecimalPoint(written).stream(), withDecimalComma(written).stream())
                .distinct()
                .toList();
    }

    public static boolean isWhole(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0;
    }

    private static Optional<BigDecimal> parse(String written, Pattern convention, String separators) {
        String number = written.replaceAll("[+\\p{Sc}]", "");
        return convention.matcher(number).matches()
                ? Optional.of(new BigDecimal(number.replaceAll(separators, "").replace(',', '.')).stripTrailingZeros())
                : Optional.empty();
    }
}
