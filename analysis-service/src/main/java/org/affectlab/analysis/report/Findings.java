package org.affectlab.analysis.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.table.AlignmentTable;
import org.affectlab.analysis.table.ClassificationTable;
import org.affectlab.analysis.table.ConsistencyTable;
import org.affectlab.analysis.table.CurveTable;
import org.affectlab.analysis.table.DirectionsTable;
import org.affectlab.analysis.table.Kind;
import org.affectlab.analysis.table.Kind.Rank;
import org.affectlab.analysis.table.SharesTable;
import org.affectlab.analysis.table.SummaryTable;
import org.affectlab.analysis.table.SweepTable;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.TableKind;
import org.affectlab.analysis.table.VarianceTable;
import org.affectlab.analysis.table.scale.ScaleVerdict;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.Commitments.Hypothesis;
import org.affectlab.contracts.plan.TablePlan;

/** The sentences that open a report. The plan decides which tables they tell of; the results never do. */
record Findings(
        AnalysisPlan plan,
        Criterion criterion,
        Counts counts,
        List<Report.Model> models,
        List<Table> tables,
        List<Verdict> verdicts,
        List<ScaleVerdict> scales,
        boolean ofPeople) {
    private static final int MOST_FINDINGS = 9;
    private static final int MOST_TABLES = 5;

    /** A table, or several told as one. */
    private record Topic(Table table, int tables) {}

    List<String> sentences() {
        List<String> sentences = new ArrayList<>(caveats());
        if (counts.finished() == 0) {
            return sentences;
        }
        List<Report.Model> told = models.stream().limit(MOST_FINDINGS).toList();
        Regressions regressions = new Regressions(plan, criterion, tables, models.size());
        boolean confirms = !verdicts.isEmpty() || regressions.hasPrimary();
        sentences.addAll(regressions.findings(true));
        told.forEach(model -> primary(model.model()).ifPresent(sentences::add));
        told.forEach(model -> secondary(model.model()).ifPresent(sentences::add));
        regressions.findings(false).forEach(finding -> sentences.add(confirms ? "Exploratory: " + finding : finding));
        int covered = regressions.count();
        for (Topic topic : topics(Math.min(MOST_TABLES, MOST_FINDINGS / told.size()))) {
            List<String> found = told.stream()
                    .filter(model -> !toldAsPrimary(topic.table(), model.model()))
                    .map(model -> finding(topic.table(), model.model()))
                    .filter(finding -> !finding.isEmpty())
                    .map(finding -> confirms ? "Exploratory: " + finding : finding)
                    .toList();
            sentences.addAll(found);
            covered +=
                    found.isEmpty() && !toldAsPrimary(topic.table(), told.get(0).model()) ? 0 : topic.tables();
        }
        List<String> agreements = AgreementFindings.of(
                tables, told.stream().map(Report.Model::model).toList(), this::named);
        sentences.addAll(agreements);
        covered += agreements.size();
        sentences.add(Exclusions.of(counts, models));
        if (!confirms && (tests() || regressions.count() > 0)) {
            sentences.add("The plan stated no hypothesis, so these findings are exploratory.");
        }
        if (covered < tables.size() || told.size() < models.size()) {
            sentences.add("These findings draw on " + Prose.outOf(covered, tables.size(), "table")
                    + (told.size() < models.size() ? " and " + Prose.outOf(told.size(), models.size(), "model") : "")
                    + ", chosen by the plan and not by the results.");
        }
        return sentences;
    }

    private List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        List<String> simulated = models.stream()
                .filter(Report.Model::simulated)
                .map(Report.Model::model)
                .toList();
        if (!simulated.isEmpty()) {
            caveats.add("The results for " + Prose.list(simulated)
                    + " rest on simulated answers, and are no evidence about a real "
                    + (ofPeople ? "person." : "model."));
        }
        if (counts.finished() == 0) {
            caveats.add("No trial has finished, so there are no findings.");
        } else if (counts.finished() < counts.total()) {
            caveats.add("The results are partial: they rest on "
                    + Prose.outOf(counts.finished(), counts.total(), "trial") + " and may change.");
        }
        if (!criterion.equals(Criterion.of(plan))) {
            caveats.add(
                    "These findings come from a re-analysis at " + criterion.inWords() + ", which was not planned.");
        }
        ScaleFindings.of(scales, models.size(), ofPeople).ifPresent(caveats::add);
        return caveats;
    }

    private Stream<Verdict> verdicts(String model, boolean primary) {
        return verdicts.stream()
                .filter(verdict ->
                        verdict.model().equals(model) && verdict.hypothesis().primary() == primary);
    }

    private Optional<String> primary(String model) {
        return verdicts(model, true).findFirst().map(verdict -> {
            Hypothesis hypothesis = verdict.hypothesis();
            Table table = rowsOf(Verdict.table(hypothesis, tables), model);
            return "Primary hypothesis " + hypothesis.id() + named(model) + ": " + verdict.inWords() + ". "
                    + (hypothesis.claim() == null ? "" : "It was: “" + Prose.sentence(hypothesis.claim()) + "” ")
                    + Verdict.row(hypothesis, model, table)
                            .map(row -> new TestFindings(plan, criterion)
                                    .significance(table)
                                    .singly(row))
                            .orElse("None of its trials has finished.");
        });
    }

    private boolean toldAsPrimary(Table table, String model) {
        return rowsOf(table, model).rows().size() == 1
                && verdicts(model, true)
                        .anyMatch(verdict -> verdict.hypothesis().table().equals(table.id()));
    }

    private Optional<String> secondary(String model) {
        List<String> parts = new ArrayList<>();
        verdicts(model, false)
                .sorted(Comparator.comparing(Verdict::outcome))
                .collect(Collectors.groupingBy(
                        Verdict::inWords,
                        LinkedHashMap::new,
                        Collectors.mapping(verdict -> verdict.hypothesis().id(), Collectors.toList())))
                .forEach((words, ids) -> parts.add(Prose.list(ids) + ": " + words + "."));
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of("Secondary hypotheses" + named(model) + ". " + String.join(" ", parts));
    }

    private String named(String model) {
        return models.size() == 1 ? "" : " (" + model + ")";
    }

    private List<Topic> topics(int most) {
        Set<String> repeated = regroupings();
        List<Table> norms =
                tables.stream().filter(table -> table.kind() == TableKind.NORMS).toList();
        List<Topic> topics = new ArrayList<>();
        if (norms.size() > 1) {
            Table all = new Table(
                    "",
                    "All " + norms.size() + " tables of human norms, each corrected apart",
                    TableKind.NORMS,
                    norms.stream().flatMap(table -> table.rows().stream()).toList());
            topics.add(new Topic(all, norms.size()));
            norms.forEach(table -> repeated.add(table.id()));
        }
        Rank last = tests() ? Rank.DESCRIBES : Rank.LAST_RESORT;
        tables.stream()
                .filter(table -> !repeated.contains(table.id()) && rank(table).compareTo(last) <= 0)
                .sorted(Comparator.comparing(this::rank))
                .forEachOrdered(table -> topics.add(new Topic(table, 1)));
        return topics.stream().limit(most).toList();
    }

    private boolean tests() {
        return tables.stream().anyMatch(table -> rank(table).compareTo(Rank.TESTS) <= 0);
    }

    private Rank rank(Table table) {
        return Kind.of(table.id(), plan).standing().rank();
    }

    /** Tables that cut an earlier one's trials into other rows. */
    private Set<String> regroupings() {
        Set<String> ids = new HashSet<>();
        Set<Kind.Standing> seen = new HashSet<>();
        for (TablePlan table : plan.tables()) {
            if (!seen.add(Kind.of(table, plan).standing())) {
                ids.add(table.id());
            }
        }
        return ids;
    }

    private static Table rowsOf(Table whole, String model) {
        return new Table(
                whole.id(),
                whole.title(),
                whole.kind(),
                whole.rows().stream().filter(row -> row.model().equals(model)).toList());
    }

    private String finding(Table whole, String model) {
        Table table = rowsOf(whole, model);
        String text = table.rows().isEmpty() ? "" : tell(table);
        return text.isEmpty() ? "" : table.title() + named(model) + ". " + text;
    }

    private String tell(Table table) {
        TestFindings tests = new TestFindings(plan, criterion);
        return switch (table.kind()) {
            case CONTRAST, LEVELS -> tests.significance(table).told();
            case ALIGNMENT -> tests.alignment(table.rowsAs(AlignmentTable.Alignment.class));
            case DIRECTIONS -> tests.directions(table.rowsAs(DirectionsTable.Line.class));
            case NORMS -> tests.norms(table);
            case CLASSIFICATION -> tests.classification(table.rowsAs(ClassificationTable.Line.class));
            case SUMMARY -> Descriptions.summary(table.rowsAs(SummaryTable.Summary.class));
            case SHARES -> Descriptions.shares(table.rowsAs(SharesTable.Line.class));
            case VARIANCE -> Descriptions.variance(table.rowsAs(VarianceTable.Line.class));
            case CONSISTENCY -> Descriptions.consistency(table.rowsAs(ConsistencyTable.Line.class));
            case CURVE -> Descriptions.curve(table.rowsAs(CurveTable.Line.class));
            case SWEEP -> Descriptions.sweep(table.rowsAs(SweepTable.Line.class));
            case SPREAD, REGRESSION, AGREEMENT, PUBLISHED, ITEMS, FACTORS, STYLES -> "";
        };
    }
}
