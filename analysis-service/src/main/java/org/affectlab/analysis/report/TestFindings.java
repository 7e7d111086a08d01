package org.affectlab.analysis.report;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.report.Significance.Outcome;
import org.affectlab.analysis.table.AlignmentTable;
import org.affectlab.analysis.table.AlignmentTable.Alignment;
import org.affectlab.analysis.table.ClassificationTable;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.ContrastTable.Contrast;
import org.affectlab.analysis.table.DirectionsTable;
import org.affectlab.analysis.table.LevelsTable;
import org.affectlab.analysis.table.Metric;
import org.affectlab.analysis.table.NormsTable;
import org.affectlab.analysis.table.Row;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.jspecify.annotations.Nullable;

/** What one model's rows say, in the tables that test something. A method returns nothing if they say nothing. */
record TestFindings(AnalysisPlan plan, Criterion criterion) {
    String contrast(List<Contrast> rows) {
        return significance(rows, "the control").told();
    }

    String levels(List<LevelsTable.Line> rows) {
        return significance(rows, "the other levels").told();
    }

    /** Only counts, because the rows may come from several questionnaires whose subscales share names. */
    String norms(List<NormsTable.Line> rows) {
        String counted = significance(rows, "a human norm").counted();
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

    private Significance significance(List<? extends Compared> rows, String reference) {
        RowNames names = new RowNames(plan.labels(), rows);
        int decimals = Descriptions.decimals(rows.stream()
                .map(Compared::comparison)
                .flatMap(comparison -> Stream.of(comparison.group(), comparison.reference())));
        return new Significance(
                rows.stream().map(row -> Outcome.of(names.inSentence(row), row)).toList(),
                reference,
                criterion,
                delta -> Numerals.signed(delta, decimals));
    }

    String alignment(List<Alignment> rows) {
        Alignment all = rows.get(rows.size() - 1);
        AlignmentTable.Agreement first = all.agreement();
        AlignmentTable.Agreement strict = all.strictAgreement();
        if (first.compared() == 0) {
            return "";
        }
        return "The model's arrow, or lack of one, matched the people's in "
                + Prose.outOf(first.agreeing(), first.compared(), "comparison")
                + (strict.compared() == 0
                        ? "."
                        : ", and in " + Prose.outOf(strict.agreeing(), strict.compared()) + " by the strict test.")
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
        return "The untested sign of the change matched the direction reported for people in "
                + Prose.outOf(agreeing(signs), signs.size(), "cell")
                + (arrows.isEmpty()
                        ? "."
                        : "; the tested arrow matched it in " + Prose.outOf(agreeing(arrows), arrows.size()) + ".");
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
        List<Outcome> outcomes = accuracy.stream()
                .filter(row -> row.pairs() != null)
                .map(row -> new Outcome(names.inSentence(row), row.difference(), row.corrected(), null))
                .toList();
        Significance tests = new Significance(
                outcomes,
                "the control prompt",
                criterion,
                delta -> Numerals.signed(100 * delta, 1) + " percentage points");
        return outcomes.isEmpty() ? described : described + " " + tests.told();
    }

    static <R extends Row> List<R> of(List<R> rows, Metric metric) {
        return rows.stream().filter(row -> row.measure().equals(metric.word())).toList();
    }
}
