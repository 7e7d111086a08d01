package org.affectlab.analysis.report;

import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.table.AlignmentTable;
import org.affectlab.analysis.table.AlignmentTable.Alignment;
import org.affectlab.analysis.table.ClassificationTable;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.DirectionsTable;
import org.affectlab.analysis.table.Metric;
import org.affectlab.analysis.table.NormsTable;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.StrictOutcome;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.TableKind;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.jspecify.annotations.Nullable;

/** What one model's rows say, in the tables that test something. A method returns nothing if they say nothing. */
record TestFindings(AnalysisPlan plan, Criterion criterion) {
    /** Only counts, because the rows may come from several questionnaires whose subscales share names. */
    String norms(Table table) {
        List<NormsTable.Line> rows = table.rowsAs(NormsTable.Line.class);
        String counted = significance(table).counted();
        long tested = rows.stream().filter(row -> row.equivalence() != null).count();
        if (tested == 0) {
            return counted;
        }
        List<NormsTable.Line> alike =
                rows.stream().filter(NormsTable.Line::equivalent).toList();
        long strictly = alike.stream()
                .filter(row -> row.strictEquivalence() != null
                        && row.strictEquivalence().equivalent())
                .count();
        return counted + " Equivalence to the norm was shown in " + Prose.outOf(alike.size(), tested)
                + ", uncorrected"
                + (alike.stream().anyMatch(row -> row.strict() != null)
                        ? " (" + Numerals.count(strictly) + " by the strict test too)."
                        : ".");
    }

    /** Of a table whose rows are {@link Compared}. */
    Significance significance(Table table) {
        List<Compared> rows = table.rowsAs(Compared.class);
        RowNames names = new RowNames(plan.labels(), rows);
        if (table.kind() == TableKind.CLASSIFICATION) {
            return new Significance(rows, names, "the control prompt", criterion, TestFindings::points);
        }
        int decimals = Descriptions.decimals(rows.stream()
                .map(Compared::comparison)
                .flatMap(comparison -> Stream.of(comparison.group(), comparison.reference())));
        return new Significance(
                rows, names, reference(table.kind()), criterion, delta -> Numerals.signed(delta, decimals));
    }

    private static String reference(TableKind kind) {
        return switch (kind) {
            case NORMS -> "a human norm";
            case LEVELS -> "the other levels";
            default -> "the control";
        };
    }

    private static String points(double delta) {
        return Numerals.signed(100 * delta, 1) + " percentage points";
    }

    String alignment(List<Alignment> rows) {
        Alignment all = rows.get(rows.size() - 1);
        AlignmentTable.Agreement first = all.agreement();
        AlignmentTable.Agreement strict = all.strictAgreement();
        if (first.compared() == 0) {
            return "";
        }
        String matched = "the model's arrow, or lack of one, matched the people's in ";
        return (strict.compared() == 0
                        ? "For this wording, " + matched + Prose.outOf(first.agreeing(), first.compared(), "comparison")
                                + "."
                        : "Under the strict test, " + matched
                                + Prose.outOf(strict.agreeing(), strict.compared(), "comparison")
                                + ". By the paper's test, it did in " + Prose.outOf(first.agreeing(), first.compared())
                                + ".")
                + (all.sizeRatio() == null
                        ? ""
                        : " Added up, its changes were " + Numerals.fixed(all.sizeRatio(), 2)
                                + " times the size of theirs.");
    }

    String directions(List<DirectionsTable.Line> rows) {
        List<Boolean> signs = verdicts(rows, DirectionsTable.Line::agrees);
        List<Boolean> arrows = verdicts(rows, DirectionsTable.Line::testAgrees);
        if (signs.isEmpty()) {
            return "";
        }
        String bySign = "The untested sign of the change matched the people's direction in "
                + Prose.outOf(agreeing(signs), signs.size(), "cell") + ".";
        if (arrows.isEmpty()) {
            return "No cell could be tested. " + bySign;
        }
        List<StrictOutcome> matches = rows.stream()
                .filter(row -> Objects.equals(row.testAgrees(), true))
                .map(DirectionsTable.Line::strictOutcome)
                .filter(Objects::nonNull)
                .toList();
        long held = Collections.frequency(matches, StrictOutcome.HELD);
        boolean strict = Collections.frequency(matches, StrictOutcome.UNTESTED) < matches.size();
        String byArrow = "arrow, or lack of one, matched the people's direction in "
                + Prose.outOf(agreeing(arrows), arrows.size(), "cell") + ". ";
        return (strict
                        ? "Under the strict test, " + Prose.outOf(held, arrows.size(), "cell")
                                + " showed a change in the people's direction. The first test's "
                        : "For this wording, the tested ")
                + byArrow
                + bySign;
    }

    private static List<Boolean> verdicts(
            List<DirectionsTable.Line> rows, Function<DirectionsTable.Line, @Nullable Boolean> verdict) {
        return rows.stream().map(verdict).filter(Objects::nonNull).toList();
    }

    private static long agreeing(List<Boolean> verdicts) {
        return verdicts.stream().filter(Boolean::booleanValue).count();
    }

    String classification(List<ClassificationTable.Line> rows) {
        List<ClassificationTable.Line> accuracy = of(rows, Metric.ACCURACY);
        DoubleSummaryStatistics scores = Descriptions.means(accuracy.stream().map(ClassificationTable.Line::group));
        if (scores.getCount() == 0) {
            return "No reply could be scored.";
        }
        DoubleSummaryStatistics parsed =
                Descriptions.means(of(rows, Metric.PARSED).stream().map(ClassificationTable.Line::group));
        String described = "Accuracy was " + Prose.range(scores, Numerals::percent)
                + (accuracy.size() == 1 ? "" : " over " + Numerals.count(scores.getCount(), "prompt"))
                + ", on the " + Prose.range(parsed, Numerals::percent) + " of replies that could be parsed.";
        RowNames names = new RowNames(plan.labels(), accuracy);
        List<ClassificationTable.Line> tested =
                accuracy.stream().filter(row -> row.pairs() != null).toList();
        Significance tests = new Significance(tested, names, "the control prompt", criterion, TestFindings::points);
        return tested.isEmpty() ? described : described + " " + tests.told();
    }

    static <R extends Row> List<R> of(List<R> rows, Metric metric) {
        return rows.stream().filter(row -> row.measure().equals(metric.word())).toList();
    }
}
