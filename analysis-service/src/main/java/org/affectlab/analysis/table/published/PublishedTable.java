package org.affectlab.analysis.table.published;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.SummaryTable;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.TableKind;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.input.Names;
import org.affectlab.contracts.people.Respondents;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.jspecify.annotations.Nullable;

/** Sets the rows of a study's tables beside the published figures for the same cells. Nothing is tested against those. */
public final class PublishedTable {
    public static final String ID = "published";

    /** The level of a row that names the table which it repeats. */
    public static final String TABLE = "table";

    /** A score, or a change from the control. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Figure(
            @Nullable Double mean,
            @Nullable Double sd,
            @Nullable Double delta,
            @Nullable Arrow arrow,
            @Nullable Boolean tested,
            @Nullable Boolean recomputed) {}

    /**
     * The user's model in one cell.
     *
     * @param published by the published model's name
     * @param differences how the campaign departs from the paper; empty if in no known way
     */
    public record Line(
            Map<String, String> where,
            String measure,
            Figure own,
            Map<String, Figure> published,
            String differences,
            String citation,
            String note)
            implements Row {}

    private final Paper paper;
    private final JsonNode part;
    private final String differences;

    private PublishedTable(Paper paper, JsonNode part, FrozenCampaign campaign) {
        this.paper = paper;
        this.part = part;
        differences = String.join("; ", paper.differences(campaign, part));
    }

    /** Absent if no row has published figures. */
    public static Optional<Table> of(FrozenCampaign campaign, List<Table> tables) {
        Design design = campaign.design();
        List<Row> rows = Paper.of(design).filter(paper -> !Respondents.in(design.settings())).stream()
                .flatMap(paper -> paper.parts()
                        .filter(part -> !part.has("instrument")
                                || design.plan().questionnaires().stream()
                                        .anyMatch(key -> key.name()
                                                .equals(part.path("instrument").asText())))
                        .<Row>flatMap(part -> new PublishedTable(paper, part, campaign).rows(tables, design.plan())))
                .toList();
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Table(ID, "Beside the published models", TableKind.PUBLISHED, rows));
    }

    private Stream<Line> rows(List<Table> tables, AnalysisPlan plan) {
        return part.path("rows")
                .valueStream()
                .flatMap(cell -> tables.stream()
                        .filter(table -> table.id().equals(cell.path(0).asText()))
                        .flatMap(table -> table.rows().stream())
                        .filter(row -> matches(row, cell, plan))
                        .flatMap(row -> own(row).map(own -> line(row, own, cell)).stream()));
    }

    /** A user's own bank may have another factor under one of the paper's keys. */
    private boolean matches(Row row, JsonNode cell, AnalysisPlan plan) {
        return row.measure().equals(cell.path(2).asText())
                && cell.path(1)
                        .propertyStream()
                        .allMatch(level ->
                                level.getValue().asText().equals(row.where().get(level.getKey())))
                && cell.path(1)
                        .propertyStream()
                        .allMatch(level -> !paper.facts()
                                        .path("labels")
                                        .has(level.getValue().asText())
                                || Names.fold(paper.facts()
                                                .path("labels")
                                                .path(level.getValue().asText())
                                                .asText())
                                        .equals(Names.fold(plan.labels()
                                                .getOrDefault(level.getKey(), Map.of())
                                                .getOrDefault(level.getValue().asText(), ""))));
    }

    private static Optional<Figure> own(Row row) {
        if (row instanceof SummaryTable.Summary summary) {
            return Optional.of(
                    new Figure(summary.group().mean(), summary.group().sd(), null, null, null, null));
        }
        if (row instanceof Compared compared) {
            Difference change = compared.comparison().difference();
            return Optional.of(new Figure(null, null, change.delta(), change.arrow(), change.tested(), null));
        }
        return Optional.empty();
    }

    private Line line(Row row, Figure own, JsonNode cell) {
        Map<String, String> where = new LinkedHashMap<>(Map.of(Row.MODEL, row.model()));
        where.put(TABLE, cell.path(0).asText());
        where.putAll(row.levels());
        Map<String, Figure> published = new LinkedHashMap<>();
        List<String> models = Paper.words(part.path("models"));
        for (int place = 0; place < models.size(); place++) {
            JsonNode figure = cell.path(3).path(place);
            if (!figure.isEmpty()) {
                published.put(
                        models.get(place),
                        figure(
                                figure,
                                own.arrow() != null,
                                Paper.words(part.path("recomputed")).contains(models.get(place))));
            }
        }
        return new Line(
                where,
                row.measure(),
                own,
                published,
                differences,
                paper.facts().path("citation").asText(),
                paper.facts().path("note").asText());
    }

    private Figure figure(JsonNode values, boolean isChange, boolean recomputed) {
        boolean both = values.size() > 1;
        return isChange
                ? new Figure(
                        null,
                        null,
                        both ? values.path(0).asDouble() : null,
                        Arrow.valueOf(values.path(values.size() - 1).asText().toUpperCase(Locale.ROOT)),
                        !paper.facts().has("untested"),
                        recomputed)
                : new Figure(
                        values.path(0).asDouble(),
                        both ? values.path(1).asDouble() : null,
                        null,
                        null,
                        null,
                        recomputed);
    }
}
