package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Group;
import org.affectlab.analysis.table.StrictOutcome;
import org.affectlab.contracts.unit.Counted;
import org.jspecify.annotations.Nullable;

/** The marks that qualify an arrow, and their lines in a legend. */
final class Caveats {
    static final String NOT_STRICT = "†";
    static final String NOT_HOLM = "‡";
    static final String UNEVEN = "!";
    private static final String ONE_WORDING = "°";

    private Caveats() {}

    /** Those that the strict test and the trials left out give. */
    static String of(Compared row) {
        return (row.removedByStrict() ? NOT_STRICT : "")
                + (row.strictOutcome() == StrictOutcome.UNTESTED ? ONE_WORDING : "")
                + (row.uneven() == null || row.comparison().difference().delta() == null ? "" : UNEVEN);
    }

    static String of(@Nullable StrictOutcome outcome) {
        return outcome == StrictOutcome.FAILED ? NOT_STRICT : outcome == StrictOutcome.UNTESTED ? ONE_WORDING : "";
    }

    /** For the marks that these rows can have. */
    static List<String> legend(List<? extends Compared> rows) {
        List<String> legend = new ArrayList<>();
        if (rows.stream()
                .map(row -> row.comparison().difference())
                .anyMatch(result -> !result.tested() && result.delta() != null)) {
            legend.add(
                    "?  no test is possible: nothing varies, or there are too few units for any answers to be significant.");
        }
        if (rows.stream().anyMatch(row -> row.comparison().difference().intervalDisagrees())) {
            legend.add("Beside an exact test an interval is approximate. Where the two disagree, the test decides.");
        }
        if (rows.stream()
                .anyMatch(row -> row.strict() != null
                        && row.strict().arrow() != Arrow.NONE
                        && row.comparison().arrow() == Arrow.NONE)) {
            legend.add(
                    "The strict test only checks the first test's arrows. An arrow that it alone gives is no finding.");
        }
        if (rows.stream().anyMatch(row -> row.strict() != null)) {
            legend.add(
                    NOT_STRICT
                            + "  the strict test removes this result. It averages the runs of each wording or stimulus into one observation.");
        }
        if (rows.stream().anyMatch(row -> row.strictOutcome() == StrictOutcome.UNTESTED)) {
            legend.add(ONE_WORDING
                    + "  the strict test could not be made, so this arrow speaks for these very prompts only.");
        }
        if (rows.stream().anyMatch(row -> row.uneven() != null)) {
            legend.add(UNEVEN
                    + "  the two sides left out different shares of their trials. The worst case supposes that those"
                    + " would have given the value that is least kind to the difference.");
        }
        return legend;
    }

    /** As in "n = 20 pairs from 40 trials", with a range where the rows differ. */
    static String sizes(List<? extends Compared> rows) {
        return sizes(
                rows, row -> row.comparison().group(), row -> row.comparison().reference());
    }

    static <R> String sizes(List<? extends R> rows, Function<R, Group> group, Function<R, Group> reference) {
        List<? extends R> bySize = rows.stream()
                .sorted(Comparator.comparingLong(row -> group.apply(row).n()))
                .toList();
        return bySize.isEmpty()
                ? ""
                : Stream.of(bySize.get(0), bySize.get(bySize.size() - 1))
                        .map(row -> size(group.apply(row), reference.apply(row)))
                        .distinct()
                        .collect(Collectors.joining(", up to ", "n = ", "."));
    }

    private static String size(Group group, Group reference) {
        return group.inWords() + (group.nUnit() == Counted.PAIRS ? "" : " against " + reference.inWords());
    }
}
