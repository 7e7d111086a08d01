package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.analysis.statistics.ShareTests;
import org.affectlab.analysis.table.ContrastTable.Contrast;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.DirectionsPlan;
import org.affectlab.contracts.unit.Counted;
import org.jspecify.annotations.Nullable;

/** Computes a {@link DirectionsPlan}. */
public final class DirectionsTable implements Tabulator {
    /** The measure of a score by bare signs. Its mean is the share of its n cells that agree with people. */
    public static final String ALIGNMENT = "alignment";

    /** The same for the tested arrows. */
    public static final String TESTED_ALIGNMENT = "tested-alignment";

    /**
     * A cell of the contrast or, if it has no reference, a score. A score leaves out cells, not trials.
     *
     * @param sign of the change, with no test; absent if either group is empty
     * @param agrees whether the sign is the human direction; absent if the cell is not scored, or if the trials
     *     left out could account for the sign
     * @param testAgrees the same for the tested arrow; absent too if no test was possible
     */
    public record Line(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Group group,
            @Nullable Group reference,
            @Nullable Arrow sign,
            @JsonUnwrapped Change change,
            @Nullable People human,
            @Nullable Boolean agrees,
            @Nullable Boolean testAgrees,
            @Nullable StrictOutcome strictOutcome,
            @Nullable Uneven uneven)
            implements Row {
        /** As in release 0.1.0. */
        public Line(
                Map<String, String> where,
                String measure,
                Group group,
                @Nullable Group reference,
                @Nullable Arrow sign,
                Change change,
                @Nullable People human,
                @Nullable Boolean agrees,
                @Nullable Boolean testAgrees) {
            this(where, measure, group, reference, sign, change, human, agrees, testAgrees, null, null);
        }
    }

    /** The contrast's figures. */
    public record Change(
            @Nullable Double delta,
            Difference.@Nullable Interval interval,
            Difference.@Nullable Method test,
            @Nullable Double t,
            @Nullable Double df,
            @Nullable Double p,
            @Nullable Double pHolm,
            @Nullable Arrow arrow) {
        static final Change NONE = new Change(null, null, null, null, null, null, null, null);

        static Change of(Comparison comparison) {
            Difference d = comparison.difference();
            return new Change(
                    d.delta(),
                    d.interval(),
                    d.test(),
                    d.t(),
                    d.df(),
                    d.p(),
                    comparison.corrected().pHolm(),
                    d.arrow());
        }
    }

    /** {@code p} is that of the test of their figures, if the direction rests on one. */
    public record People(
            Arrow direction,
            @Nullable Double control,
            @Nullable Double treated,
            @Nullable String unscored,
            String citation,
            @Nullable Double p) {
        /** As in release 0.1.0. */
        public People(
                Arrow direction,
                @Nullable Double control,
                @Nullable Double treated,
                @Nullable String unscored,
                String citation) {
            this(direction, control, treated, unscored, citation, null);
        }
    }

    private static final int MEANINGFUL_DECIMALS = 10;
    private static final String NO_BASIS =
            "Two figures alone give people no direction. Add the groups' sizes (controlN and treatedN), or the direction that the source states.";

    private final DirectionsPlan plan;
    private final Scope scope;

    static Kind kind(DirectionsPlan plan, AnalysisPlan whole) {
        return new Kind(
                TableKind.DIRECTIONS,
                scope -> new DirectionsTable(plan, scope),
                levels -> plan.scoreBy().containsAll(levels.keySet())
                        ? Kind.Behind.alone(Map.of(), plan.scoreBy())
                        : Kind.of(plan.contrast(), whole).behind(levels),
                Kind.Account.of(
                        "People were given a direction only where their source states one, or a test of their figures gave one."),
                Kind.Standing.of(
                        Kind.Rank.TESTS,
                        TableKind.DIRECTIONS,
                        Kind.of(plan.contrast(), whole).standing()),
                List.of(),
                unit -> List.of());
    }

    private DirectionsTable(DirectionsPlan plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
    }

    @Override
    public List<Line> rows(Map<String, List<? extends Row>> earlier) {
        List<Line> cells = Objects.requireNonNull(earlier.get(plan.contrast()), plan.contrast()).stream()
                .map(row -> cell((Contrast) row))
                .toList();
        List<Line> rows = new ArrayList<>(cells);
        cells.stream()
                .filter(cell -> cell.human() != null)
                .collect(Collectors.groupingBy(this::scoreLevels, LinkedHashMap::new, Collectors.toList()))
                .forEach((levels, members) -> {
                    rows.add(score(levels, ALIGNMENT, members, Line::agrees));
                    rows.add(score(levels, TESTED_ALIGNMENT, members, Line::testAgrees));
                });
        return rows;
    }

    private Line cell(Contrast row) {
        Comparison comparison = row.comparison();
        Arrow sign = sign(comparison.group().mean(), comparison.reference().mean());
        People human = human(row);
        Arrow expected = human == null || human.unscored() != null ? null : human.direction();
        return new Line(
                row.where(),
                row.measure(),
                comparison.group(),
                comparison.reference(),
                sign,
                Change.of(comparison),
                human,
                (expected == null || sign == null || hidden(row.uneven())) ? null : sign == expected,
                (expected == null || !comparison.difference().tested() || comparison.overturned())
                        ? null
                        : comparison.arrow() == expected,
                row.strictOutcome(),
                row.uneven());
    }

    private static boolean hidden(@Nullable Uneven uneven) {
        return uneven != null && uneven.hidesSign();
    }

    private @Nullable People human(Contrast row) {
        return plan.humans().stream()
                .filter(human -> human.measure().equals(row.measure())
                        && row.levels().entrySet().containsAll(human.where().entrySet()))
                .findFirst()
                .map(this::people)
                .orElse(null);
    }

    private People people(DirectionsPlan.Human human) {
        Arrow given = Arrow.valueOf(human.direction().name());
        Double control = human.control();
        Double treated = human.treated();
        DirectionsPlan.Basis basis = human.basis();
        // Release 0.1.0 took the sign of two figures for a direction, and did not note where it had.
        if (control == null || treated == null || (basis == null ? given == Arrow.NONE : basis.stated())) {
            return new People(given, control, treated, human.unscored(), plan.citation(), null);
        }
        Difference test = basis == null || basis.control() == null || basis.treated() == null
                ? null
                : test(treated, basis.treated(), control, basis.control());
        return test == null || !test.tested()
                ? new People(Arrow.NONE, control, treated, NO_BASIS, plan.citation(), null)
                : new People(test.arrow(), control, treated, null, plan.citation(), test.p());
    }

    private Difference test(
            double treated, DirectionsPlan.People group, double control, DirectionsPlan.People reference) {
        return group.sd() == null || reference.sd() == null
                ? new ShareTests(scope.alpha())
                        .independent(Sample.ofShare(group.n(), treated), Sample.ofShare(reference.n(), control))
                : scope.tests()
                        .welch(
                                Sample.withSd(group.n(), treated, group.sd()),
                                Sample.withSd(reference.n(), control, reference.sd()));
    }

    private @Nullable Arrow sign(@Nullable Double mean, @Nullable Double reference) {
        if (mean == null || reference == null) {
            return null;
        }
        int order = rounded(mean).compareTo(rounded(reference));
        return order == 0 ? Arrow.NONE : order > 0 ? Arrow.UP : Arrow.DOWN;
    }

    /** The last bits of a running mean must decide neither a tie nor a half. */
    private BigDecimal rounded(double mean) {
        BigDecimal exact = BigDecimal.valueOf(mean).setScale(MEANINGFUL_DECIMALS, RoundingMode.HALF_UP);
        return plan.resolution() == 0
                ? exact
                : exact.divide(BigDecimal.valueOf(plan.resolution()), 0, RoundingMode.HALF_UP);
    }

    private Map<String, String> scoreLevels(Line cell) {
        Map<String, String> levels = cell.levels();
        levels.keySet().retainAll(plan.scoreBy());
        return levels;
    }

    private Line score(
            Map<String, String> levels, String measure, List<Line> cells, Function<Line, @Nullable Boolean> agreement) {
        long scored = 0;
        long agreeing = 0;
        Map<String, Long> excluded = new TreeMap<>();
        for (Line cell : cells) {
            Boolean agrees = agreement.apply(cell);
            if (agrees == null) {
                excluded.merge(whyNotScored(cell), 1L, Long::sum);
            } else {
                scored++;
                agreeing += agrees ? 1 : 0;
            }
        }
        Group share = new Group(scored, scored == 0 ? null : (double) agreeing / scored, null, excluded)
                .counting(Counted.CELLS);
        return new Line(scope.where(levels), measure, share, null, null, Change.NONE, null, null, null, null, null);
    }

    private static String whyNotScored(Line cell) {
        if (Objects.requireNonNull(cell.human()).unscored() != null) {
            return "unscored";
        }
        return cell.sign() == null || cell.uneven() != null ? Group.MISSING : "untested";
    }
}
