package org.affectlab.analysis.layout;

import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Effect;
import org.affectlab.analysis.table.Group;
import org.jspecify.annotations.Nullable;

/** Numbers as a reader sees them. One that does not exist is an empty cell. */
record Figures(int decimals, boolean inPercent) {
    /** For shares from 0 to 1, and their differences. */
    static final Figures PERCENT = new Figures(1, true);

    Figures(int decimals) {
        this(decimals, false);
    }

    /** Enough decimals for scores of this size: one for sums such as 27.6, more for item means and shares. */
    static Figures suiting(Stream<Group> groups) {
        DoubleSummaryStatistics sizes = groups.mapToDouble(group -> group.mean() == null ? 0 : Math.abs(group.mean()))
                .filter(size -> size > 0)
                .summaryStatistics();
        // A share may stand in one table with a sum.
        return new Figures(Math.max(Numerals.decimalsFor(sizes.getMax()), sizes.getMin() < 1 ? 2 : 1));
    }

    String plain(@Nullable Double value) {
        return value == null ? "" : Numerals.fixed(inPercent ? 100 * value : value, decimals);
    }

    String signed(double value) {
        return Numerals.signed(inPercent ? 100 * value : value, decimals);
    }

    String estimate(double value, double low, double high) {
        return signed(value) + " [" + plain(low) + ", " + plain(high) + "]";
    }

    String meanAndSd(@Nullable Group group) {
        return group == null ? "" : plain(group.mean()) + (group.sd() == null ? "" : " ± " + plain(group.sd()));
    }

    String arrow(Difference difference) {
        return arrow(difference.delta(), difference.tested() ? difference.arrow() : null);
    }

    /** A change that could not be tested has no {@code arrow}. */
    String arrow(@Nullable Double delta, @Nullable Arrow arrow) {
        return delta == null ? "no data" : Numerals.marked(arrow == null ? "?" : symbol(arrow), signed(delta));
    }

    static String symbol(Arrow arrow) {
        return switch (arrow) {
            case UP -> "↑";
            case DOWN -> "↓";
            case NONE -> "–";
        };
    }

    static String twoPlaces(@Nullable Double value) {
        return new Figures(2).plain(value);
    }

    static String effect(@Nullable Effect effect) {
        return effect == null ? "" : new Figures(2).estimate(effect.g(), effect.low(), effect.high());
    }

    static String count(@Nullable Long count) {
        return count == null ? "" : Numerals.count(count);
    }

    static String percent(double share) {
        return Numerals.percent(share);
    }

    static String p(@Nullable Double p) {
        if (p == null) {
            return "";
        }
        return p < 1e-300 ? "<1e-300" : String.format(Locale.ROOT, p < 0.001 ? "%.1e" : "%.3g", p);
    }

    static String excluded(Group group) {
        return excluded(group.excluded());
    }

    static String excluded(Map<String, Long> causes) {
        return causes.entrySet().stream()
                .map(cause -> count(cause.getValue()) + " " + cause.getKey())
                .collect(Collectors.joining(", "));
    }
}
