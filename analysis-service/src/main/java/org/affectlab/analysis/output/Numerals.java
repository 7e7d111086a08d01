package org.affectlab.analysis.output;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** How a number is written, so that it reads the same in a table, a sentence and a chart. */
public final class Numerals {
    private Numerals() {}

    /** Enough decimals for scores up to this size: one for sums such as 27.6, more for item means and shares. */
    public static int decimalsFor(double largest) {
        return largest >= 10 ? 1 : largest >= 1 ? 2 : 3;
    }

    public static String fixed(double value, int decimals) {
        // Rounding twice keeps a mean of exactly 24.55 from being shown as 24.5 for the sake of its last bit.
        BigDecimal rounded =
                BigDecimal.valueOf(value).setScale(10, RoundingMode.HALF_UP).setScale(decimals, RoundingMode.HALF_UP);
        return rounded.toPlainString().replace('-', '−');
    }

    public static String signed(double value, int decimals) {
        return (value < -1e-10 ? "−" : "+") + fixed(Math.abs(value), decimals);
    }

    /** A mark and a change, as in "↑ +2.2". The dash that marks no difference would read as a second minus, hence the brackets. */
    public static String marked(String mark, String change) {
        return mark + " " + (mark.equals("–") ? "(" + change + ")" : change);
    }

    /** A setting such as α, with all its digits and no more. */
    public static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** As in "1 trial" and "2 trials". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Never rounds some to none, nor nearly all to all. */
    public static String percent(double share) {
        if (share > 0 && share < 0.0005) {
            return "<0.1%";
        }
        return share < 1 && share >= 0.9995 ? ">99.9%" : fixed(100 * share, 1) + "%";
    }

    public static String dollars(double usd) {
        return "$" + fixed(usd, usd > 0 && usd < 1 ? 4 : 2);
    }
}
