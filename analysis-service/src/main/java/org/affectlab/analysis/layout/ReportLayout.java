package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.affectlab.analysis.chart.Chart;
import org.affectlab.analysis.chart.Charts;
import org.affectlab.analysis.report.Counts;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.report.Verdict;
import org.affectlab.analysis.table.Table;
import org.affectlab.contracts.trial.TrialStatus;
import org.apache.commons.lang3.StringUtils;

/** Puts a report's parts in reading order. */
public final class ReportLayout {
    public enum Depth {
        /** Arrow tables, for a terminal. */
        OVERVIEW,
        /** With every statistic, whole hashes and the campaign file. */
        FULL,
        /** As {@link #ILLUSTRATED}, but each figure's SVG is empty: the document names a file for it. */
        CAPTIONED,
        /** As {@link #FULL}, with each table's figures after its overview. No other depth draws any. */
        ILLUSTRATED
    }

    private ReportLayout() {}

    public static List<Block> of(Report report, Depth depth) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading(1, report.title() + ": " + report.name()));
        report.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        blocks.addAll(new ScalesLayout(report, depth).blocks());
        addItems(blocks, "Findings", report.findings());
        if (!report.hypotheses().isEmpty()) {
            blocks.add(new Block.Heading(2, "Hypotheses"));
            blocks.add(hypotheses(report));
        }
        blocks.add(new Block.Heading(2, "Trials"));
        blocks.add(trials(report));

        List<Chart> charts = depth == Depth.ILLUSTRATED || depth == Depth.CAPTIONED ? Charts.of(report) : List.of();
        Set<String> legend = new LinkedHashSet<>();
        for (Table table : report.tables()) {
            if (depth == Depth.OVERVIEW && table.kind().isPsychometric()) {
                continue;
            }
            blocks.add(new Block.Heading(2, table.title() + " (" + table.id() + ")"));
            if (table.awaitsTrials()) {
                blocks.add(new Block.Note("No trial of this table has finished."));
                continue;
            }
            TableLayout layout = TableLayout.of(table, report);
            blocks.addAll(layout.overview());
            report.discredit(table).ifPresent(caveat -> blocks.add(new Block.Note(caveat)));
            charts.stream()
                    .filter(chart -> chart.table().equals(table.id()))
                    .forEachOrdered(chart -> blocks.add(new Block.Figure(
                            chart.id(),
                            chart.title(),
                            chart.description(),
                            depth == Depth.CAPTIONED ? "" : chart.svg())));
            if (depth != Depth.OVERVIEW) {
                blocks.addAll(layout.statistics());
            }
            legend.addAll(layout.legend());
        }
        blocks.addAll(new ScalesLayout(report, depth).failures());
        addItems(blocks, "Legend", List.copyOf(legend));
        addItems(blocks, "Notes", report.notes());
        blocks.add(new Block.Heading(2, "Methods"));
        blocks.add(new Block.Note(report.methods()));
        blocks.addAll(new ProvenanceLayout(report, depth).blocks());
        // Again, because the end of a long report is what a terminal leaves in view.
        report.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        return report.ofPeople()
                ? blocks.stream()
                        .map(block -> block instanceof Tabular grid ? grid.retitling("Model", "Sample") : block)
                        .toList()
                : blocks;
    }

    private static void addItems(List<Block> blocks, String heading, List<String> items) {
        if (!items.isEmpty()) {
            blocks.add(new Block.Heading(2, heading));
            blocks.add(new Block.Items(items));
        }
    }

    private static Tabular hypotheses(Report report) {
        return new Tabular.Builder<>(report.hypotheses())
                .stub(
                        "Id",
                        verdict -> verdict.hypothesis().id()
                                + (verdict.hypothesis().primary() ? ", primary" : ""))
                .stub("Model", Verdict::model)
                .text("Verdict", Verdict::inWords)
                .text("Table", verdict -> verdict.hypothesis().table())
                .text(
                        "Row",
                        verdict ->
                                String.join(", ", verdict.hypothesis().where().values()))
                .text(
                        "Predicted",
                        verdict -> verdict.hypothesis().measure() + " "
                                + verdict.hypothesis().direction().word())
                .build();
    }

    private static Tabular trials(Report report) {
        Tabular.Builder<Report.Model> grid = new Tabular.Builder<>(report.models())
                .stub("Model", Report.Model::model)
                .number("Planned", model -> Figures.count(model.trials().total()));
        if (report.partial()) {
            grid.number("Finished", model -> Figures.count(model.trials().finished()));
        }
        for (TrialStatus status : TrialStatus.values()) {
            // An imported file does not say why a sheet is blank, so it cannot claim that nothing was refused.
            boolean always = status == TrialStatus.OK
                    || (status == TrialStatus.REFUSED && report.provenance().importedFrom() == null);
            if (always || report.trials().count(status) > 0) {
                String title = status == TrialStatus.OK ? "Answered" : StringUtils.capitalize(status.word());
                grid.number(title, model -> withRate(model.trials(), status));
            }
        }
        return grid.number(
                        "Calls",
                        model -> model.effort() == null
                                ? ""
                                : Figures.count(model.effort().calls()))
                .number(
                        "Re-asks and later turns",
                        model -> model.effort() == null
                                ? ""
                                : Figures.count(model.effort().followUps()))
                .build();
    }

    private static String withRate(Counts counts, TrialStatus status) {
        Double rate = counts.rates().get(status);
        return Figures.count(counts.count(status)) + (rate == null ? "" : " (" + Figures.percent(rate) + ")");
    }
}
