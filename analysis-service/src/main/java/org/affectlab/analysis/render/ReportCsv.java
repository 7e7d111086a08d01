package org.affectlab.analysis.render;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.compare.Lineup;
import org.affectlab.analysis.output.Csv;
import org.affectlab.analysis.output.Software;
import org.affectlab.analysis.people.PeopleComparison;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.Fit;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.trial.Simulation;
import org.affectlab.contracts.json.Json;
import org.apache.commons.lang3.StringUtils;

/** A line for each row of each table. Columns are the JSON fields, with a dot between a nested one's names. */
final class ReportCsv {
    private static final String SOFTWARE = "software";

    private record Line(List<Object> leading, Map<String, String> levels, Map<String, Object> fields) {}

    private final List<String> leading;
    private final List<Line> lines = new ArrayList<>();
    private final Set<String> factors = new LinkedHashSet<>();
    private final Set<String> fields = new LinkedHashSet<>(List.of("label", "measure", "n", "mean", "sd"));

    ReportCsv(Report report) {
        leading = List.of("simulated", "partial", "departure", "table", "kind", Row.MODEL);
        Set<String> simulated = report.models().stream()
                .filter(Report.Model::simulated)
                .map(Report.Model::model)
                .collect(Collectors.toCollection(HashSet::new));
        if (!simulated.isEmpty()) {
            simulated.add(Fit.ALL_MODELS);
        }
        for (Table table : report.tables()) {
            BiConsumer<String, List<? extends Row>> addAll = (kind, rows) -> rows.forEach(row -> add(
                    row,
                    Simulation.cell(simulated.contains(row.model())),
                    report.partial(),
                    departure(report),
                    table.id(),
                    kind,
                    row.model()));
            String kind = table.kind().word();
            addAll.accept(kind, table.rows());
            table.fits().forEach(fit -> fit.parts().forEach((part, rows) -> addAll.accept(kind + "-" + part, rows)));
        }
        report.scales()
                .forEach(row -> add(
                        row,
                        Simulation.cell(simulated.contains(row.model())),
                        report.partial(),
                        departure(report),
                        "scales",
                        "verdict",
                        row.model()));
    }

    ReportCsv(CampaignComparison comparison) {
        leading = List.of(
                "simulated",
                "partial",
                "warnings",
                "criterion",
                "table",
                "campaign",
                Row.MODEL,
                "reference.campaign",
                "reference.model");
        String warnings = headings(comparison.warnings());
        for (CampaignComparison.Section table : comparison.tables()) {
            for (Row row : table.rows()) {
                add(
                        row,
                        Simulation.cell(comparison.simulated()),
                        comparison.partial(),
                        warnings,
                        comparison.criterion().threshold(),
                        table.id(),
                        comparison.b().id(),
                        comparison.b().model(),
                        comparison.a().id(),
                        comparison.a().model());
            }
        }
    }

    ReportCsv(PeopleComparison comparison) {
        leading = List.of("simulated", "partial", "warnings", "criterion", "table", "kind", Row.MODEL, "people");
        BiConsumer<String, PeopleComparison.Section<?>> addAll = (kind, table) -> table.rows()
                .forEach(row -> add(
                        row,
                        Simulation.cell(comparison.simulated()),
                        comparison.partial(),
                        headings(comparison.warnings()),
                        comparison.criterion().threshold(),
                        table.id(),
                        kind,
                        row.model(),
                        comparison.people().model()));
        comparison.effects().forEach(table -> addAll.accept("effect", table));
        comparison.distributions().forEach(table -> addAll.accept("distribution", table));
    }

    ReportCsv(Lineup lineup) {
        leading = List.of("simulated", "partial", "warnings", "criterion", "campaign", Row.MODEL, "name");
        for (Lineup.Line row : lineup.rows()) {
            CampaignComparison.Side side = lineup.columns().get(row.column());
            add(
                    row,
                    Simulation.cell(lineup.simulated()),
                    lineup.partial(),
                    headings(lineup.warnings()),
                    lineup.criterion().threshold(),
                    side.id(),
                    side.model(),
                    lineup.name(row.column()));
        }
    }

    private static String headings(List<String> warnings) {
        return warnings.stream()
                .map(warning -> StringUtils.substringBefore(warning, ":"))
                .distinct()
                .collect(Collectors.joining("; "));
    }

    private void add(Row row, Object... first) {
        Map<String, Object> values = new HashMap<>();
        ObjectNode json = Json.MAPPER.valueToTree(row);
        json.remove("where");
        flatten("", json, values);
        factors.addAll(row.levels().keySet());
        lines.add(new Line(List.of(first), row.levels(), values));
    }

    private static String departure(Report report) {
        return report.planned() == null
                ? "no"
                : "DEPARTURE FROM THE PLAN: " + report.criterion().inWords();
    }

    private void flatten(String prefix, JsonNode object, Map<String, Object> values) {
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String name = prefix + field.getKey();
            JsonNode value = field.getValue();
            if (field.getKey().equals("excluded")) {
                fields.add(name);
                values.put(name, value.valueStream().mapToLong(JsonNode::asLong).sum());
            }
            if (value.isObject()) {
                flatten(name + ".", value, values);
            } else if (!value.isNull()) {
                fields.add(name);
                values.put(name, value.isNumber() ? value.numberValue() : value.asText());
            }
        }
    }

    void write(Csv csv) throws IOException {
        Set<String> taken = new HashSet<>(fields);
        taken.addAll(leading);
        List<String> header = new ArrayList<>(leading);
        factors.forEach(factor -> header.add(Csv.factorName(factor, taken)));
        header.addAll(fields);
        // A factor of this name keeps the column that it has always had.
        header.add(factors.contains(SOFTWARE) ? "report." + SOFTWARE : SOFTWARE);
        csv.row(header);
        for (Line line : lines) {
            List<Object> cells = new ArrayList<>(line.leading());
            factors.forEach(factor -> cells.add(line.levels().getOrDefault(factor, "")));
            fields.forEach(field -> cells.add(line.fields().getOrDefault(field, "")));
            cells.add(Software.RELEASE);
            csv.row(cells);
        }
    }
}
