package org.affectlab.analysis.table;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.affectlab.contracts.plan.AgreementPlan;
import org.affectlab.contracts.plan.AlignmentPlan;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ClassificationPlan;
import org.affectlab.contracts.plan.ConsistencyPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.CurvePlan;
import org.affectlab.contracts.plan.DirectionsPlan;
import org.affectlab.contracts.plan.LevelsPlan;
import org.affectlab.contracts.plan.NormsPlan;
import org.affectlab.contracts.plan.RegressionPlan;
import org.affectlab.contracts.plan.SharesPlan;
import org.affectlab.contracts.plan.SpreadPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.plan.SweepPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.contracts.plan.VariancePlan;
import org.jspecify.annotations.Nullable;

/**
 * All that follows from one table's plan. Each kind states it in one place, the method {@code kind} of the class that
 * computes it.
 */
public final class Kind {
    /** The trials that have the levels in {@code trials}, a row's levels of {@code by}, and other levels than those in {@code otherThan}. */
    public record Slice(Map<String, String> trials, List<String> by, Map<String, String> otherThan) {
        public Slice(Map<String, String> trials, List<String> by) {
            this(trials, by, Map.of());
        }
    }

    /** The trials behind a row. It has a {@code reference} only if one filter can select that. */
    public record Behind(Slice group, @Nullable Slice reference) {
        static Behind alone(Map<String, String> trials, List<String> by) {
            return new Behind(new Slice(trials, by), null);
        }
    }

    /**
     * Its part of a methods paragraph.
     *
     * @param comparisons what was compared with what, if the table has arrows
     * @param ofMeans whether those are comparisons of means, with a test chosen by the rules
     * @param strict whether a strict test may stand beside them
     */
    public record Account(List<String> comparisons, boolean ofMeans, boolean strict, List<String> remarks) {
        static Account of(String... remarks) {
            return new Account(List.of(), false, false, List.of(remarks));
        }

        static Account ofMeans(String comparison, List<String> wordings, List<String> remarks) {
            return new Account(List.of(comparison), true, !wordings.isEmpty(), remarks);
        }
    }

    /** How soon the findings tell of a table. */
    public enum Rank {
        /** It tests all trials together. */
        OVERALL,
        TESTS,
        DESCRIBES,
        /** Only if no table tests. */
        LAST_RESORT,
        NEVER
    }

    /** Tables with equal subjects cut the same trials into other rows, and the findings tell of the first alone. */
    public record Standing(Rank rank, List<Object> subject) {
        static Standing of(Rank rank, Object... subject) {
            return new Standing(rank, List.of(subject));
        }
    }

    private final TableKind name;
    private final Function<Scope, Tabulator> tabulator;
    private final Function<Map<String, String>, Behind> behind;
    private final Account account;
    private final Standing standing;
    private final List<String> unit;
    private final Function<List<String>, List<View>> views;

    /**
     * @param behind takes a row's levels
     * @param unit the factors of the stimulus or the wording, if the plan names them
     * @param views takes the unit for their strict tests
     */
    Kind(
            TableKind name,
            Function<Scope, Tabulator> tabulator,
            Function<Map<String, String>, Behind> behind,
            Account account,
            Standing standing,
            List<String> unit,
            Function<List<String>, List<View>> views) {
        this.name = name;
        this.tabulator = tabulator;
        this.behind = behind;
        this.account = account;
        this.standing = standing;
        this.unit = unit;
        this.views = views;
    }

    /** Of one of the plan's tables. */
    public static Kind of(TablePlan table, AnalysisPlan whole) {
        return table.accept(new TablePlan.Visitor<>() {
            @Override
            public Kind summary(SummaryPlan plan) {
                return SummaryTable.kind(plan);
            }

            @Override
            public Kind contrast(ContrastPlan plan) {
                return ContrastTable.kind(plan);
            }

            @Override
            public Kind alignment(AlignmentPlan plan) {
                return AlignmentTable.kind(plan);
            }

            @Override
            public Kind directions(DirectionsPlan plan) {
                return DirectionsTable.kind(plan, whole);
            }

            @Override
            public Kind shares(SharesPlan plan) {
                return SharesTable.kind(plan);
            }

            @Override
            public Kind norms(NormsPlan plan) {
                return NormsTable.kind(plan);
            }

            @Override
            public Kind levels(LevelsPlan plan) {
                return LevelsTable.kind(plan);
            }

            @Override
            public Kind variance(VariancePlan plan) {
                return VarianceTable.kind(plan);
            }

            @Override
            public Kind consistency(ConsistencyPlan plan) {
                return ConsistencyTable.kind(plan);
            }

            @Override
            public Kind spread(SpreadPlan plan) {
                return SpreadTable.kind(plan);
            }

            @Override
            public Kind curve(CurvePlan plan) {
                return CurveTable.kind(plan);
            }

            @Override
            public Kind classification(ClassificationPlan plan) {
                return ClassificationTable.kind(plan);
            }

            @Override
            public Kind sweep(SweepPlan plan) {
                return SweepTable.kind(plan);
            }

            @Override
            public Kind agreement(AgreementPlan plan) {
                return AgreementTable.kind(plan);
            }

            @Override
            public Kind regression(RegressionPlan plan) {
                return RegressionTable.kind(plan);
            }
        });
    }

    public static Kind of(String tableId, AnalysisPlan whole) {
        return of(
                whole.tables().stream()
                        .filter(table -> table.id().equals(tableId))
                        .findFirst()
                        .orElseThrow(),
                whole);
    }

    TableKind name() {
        return name;
    }

    Tabulator tabulator(Scope scope) {
        return tabulator.apply(scope);
    }

    public Behind behind(Map<String, String> levels) {
        return behind.apply(levels);
    }

    public Account account() {
        return account;
    }

    public Standing standing() {
        return standing;
    }

    public List<String> unit() {
        return unit;
    }

    /** What a comparison of two campaigns sets side by side; nothing for a table that is drawn from others. */
    public List<View> views(List<String> usualUnit) {
        return views.apply(unit.isEmpty() ? usualUnit : unit);
    }
}
