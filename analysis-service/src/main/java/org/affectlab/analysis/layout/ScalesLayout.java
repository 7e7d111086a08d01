package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.layout.ReportLayout.Depth;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.report.RowNames;
import org.affectlab.analysis.table.scale.Check;
import org.affectlab.analysis.table.scale.ScaleVerdict;
import org.affectlab.analysis.table.scale.ScaleVerdict.Outcome;
import org.affectlab.analysis.table.scale.ScaleVerdict.Result;
import org.apache.commons.lang3.StringUtils;

/** The verdicts that open a report. Subscales and conditions that read alike share a row. */
record ScalesLayout(Report report, Depth depth) {
    private static final int MOST_REASONS = 5;

    List<Block> blocks() {
        if (report.scales().isEmpty()) {
            return List.of();
        }
        RowNames names = new RowNames(report.labels(), report.scales());
        List<List<ScaleVerdict>> rows = merged(
                merged(
                        report.scales().stream().map(List::of).toList(),
                        row -> List.of(row.get(0).where(), row.get(0).instrument(), cells(row))),
                row -> List.of(row.get(0).model(), row.get(0).instrument(), subscales(row), cells(row)));
        Tabular.Builder<List<ScaleVerdict>> grid = new Tabular.Builder<>(rows)
                .stub(
                        "Model",
                        row -> report.models().size() == 1 ? "" : row.get(0).model())
                .stub("Instrument", row -> RowNames.join(row.get(0).instrument(), conditions(row, names)))
                .stub("Subscale", this::subscales)
                .text("Verdict", row -> row.get(0).outcome().word());
        for (Check check : Check.values()) {
            grid.text(
                    StringUtils.capitalize(check.word()), row -> cell(row.get(0).result(check)));
        }
        return List.of(
                new Block.Heading(2, "Do the scales measure anything here?"), grid.build(), new Block.Items(notes()));
    }

    /** The figure behind each failure. */
    List<Block> failures() {
        List<Map.Entry<ScaleVerdict, Check>> failures = report.scales().stream()
                .flatMap(scale -> scale.failures().stream().map(check -> Map.entry(scale, check)))
                .toList();
        if (failures.isEmpty() || depth == Depth.OVERVIEW) {
            return List.of();
        }
        Tabular.Builder<Map.Entry<ScaleVerdict, Check>> grid = new Tabular.Builder<>(failures)
                .stub("Model", failure -> failure.getKey().model())
                .stub("Instrument", failure -> failure.getKey().instrument());
        return List.of(
                new Block.Heading(2, "Why scales failed (scales)"),
                new Stubs(report)
                        .addLevels(grid, failures, failure -> failure.getKey().levels())
                        .stub("Subscale", failure -> failure.getKey().measure())
                        .text("Check", failure -> failure.getValue().word())
                        .text(
                                "Found",
                                failure -> failure.getKey()
                                        .result(failure.getValue())
                                        .detail())
                        .build());
    }

    private static List<List<ScaleVerdict>> merged(
            List<List<ScaleVerdict>> rows, Function<List<ScaleVerdict>, Object> alike) {
        return List.copyOf(rows.stream()
                .collect(Collectors.groupingBy(
                        alike, LinkedHashMap::new, Collectors.flatMapping(List::stream, Collectors.toList())))
                .values());
    }

    private static List<String> cells(List<ScaleVerdict> row) {
        return Stream.of(Check.values())
                .map(check -> cell(row.get(0).result(check)))
                .toList();
    }

    private static String cell(Result result) {
        return switch (result.outcome()) {
            case PASSED -> "pass";
            case FAILED -> "FAIL";
            case UNTESTED -> "?";
        };
    }

    private static String conditions(List<ScaleVerdict> row, RowNames names) {
        List<String> conditions = row.stream().map(names::levels).distinct().toList();
        return conditions.size() <= 2 ? String.join("; ", conditions) : conditions.size() + " conditions";
    }

    private String subscales(List<ScaleVerdict> row) {
        List<String> own = row.stream().map(ScaleVerdict::measure).distinct().toList();
        long all = report.scales().stream()
                .filter(scale -> scale.where().equals(row.get(0).where())
                        && scale.instrument().equals(row.get(0).instrument()))
                .count();
        String turn = row.get(0).where().getOrDefault("turn", "") + ".";
        return own.size() > 1 && own.size() == all
                ? "all " + all
                : own.stream()
                        .map(name -> name.startsWith(turn) ? name.substring(turn.length()) : name)
                        .collect(Collectors.joining(", "));
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        List<String> reasons = report.scales().stream()
                .flatMap(scale -> scale.checks().values().stream())
                .filter(result ->
                        result.outcome() == Outcome.UNTESTED && !result.detail().isEmpty())
                .map(Result::detail)
                .distinct()
                .toList();
        if (!reasons.isEmpty()) {
            notes.add("?  the check could not be taken. "
                    + String.join(" ", reasons.subList(0, Math.min(MOST_REASONS, reasons.size())))
                    + (reasons.size() > MOST_REASONS ? " The tables give the other reasons." : ""));
        }
        if (report.scales().stream().anyMatch(scale -> scale.outcome() == Outcome.UNTESTED)) {
            notes.add(
                    "Nothing here shows that an untested scale measures a trait. That takes 100 participants or more, and 5 to an item.");
        }
        notes.add(Stream.of(Check.values())
                .map(check -> StringUtils.capitalize(check.word()) + ": " + check.threshold() + ".")
                .collect(Collectors.joining(" ")));
        notes.add("The figures are in the tables scales, items-, factors- and styles-"
                + (depth == Depth.OVERVIEW ? ", which every format but this one has." : ", at the end."));
        return notes;
    }
}
