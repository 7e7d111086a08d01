package org.affectlab.analysis.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.affectlab.analysis.layout.Source;
import org.affectlab.analysis.layout.Tabular;
import org.affectlab.contracts.json.Json;

/**
 * The cards that cells open. A card gathers what the document's grids say of one source, so it can hold no number
 * that the other formats lack. Cards are popovers, which need no script.
 */
final class HtmlCards {
    /** What one line of one grid says of a source, by column. */
    private record Extract(String heading, List<String> stubs, Map<String, String> values) {}

    private final Map<Source, List<Extract>> overviews = new HashMap<>();
    private final Map<Source, List<Extract>> statistics = new HashMap<>();
    private final Map<Source, String> ids = new LinkedHashMap<>();

    void read(Tabular grid, String heading) {
        for (int row = 0; row < grid.rows().size(); row++) {
            List<String> stubs = new ArrayList<>();
            Map<Source, Map<String, String>> values = new HashMap<>();
            for (int position = 0; position < grid.columns().size(); position++) {
                Tabular.Column column = grid.columns().get(position);
                String text = grid.rows().get(row).get(position);
                Source source = grid.sources().get(new Tabular.Place(row, position));
                if (source != null) {
                    String name = column.group().isEmpty() ? column.title() : column.group() + ": " + column.title();
                    values.computeIfAbsent(source, unused -> new LinkedHashMap<>())
                            .put(name, text);
                } else if (column.role() == Tabular.Role.STUB && !text.isEmpty()) {
                    stubs.add(Html.element("dt", column.title()) + Html.element("dd", text));
                }
            }
            values.forEach((source, own) -> (grid.statistics() ? statistics : overviews)
                    .computeIfAbsent(source, unused -> new ArrayList<>())
                    .add(new Extract(heading, stubs, own)));
        }
    }

    /** The id of this source's card, which is now part of the document. */
    String open(Source source) {
        String next = "card-" + ids.size();
        return ids.computeIfAbsent(source, unused -> next);
    }

    String render() {
        return ids.entrySet().stream()
                .map(card -> card(card.getKey(), card.getValue()))
                .collect(Collectors.joining("\n"));
    }

    private String card(Source source, String id) {
        List<Extract> extracts =
                new ArrayList<>(statistics.getOrDefault(source, overviews.getOrDefault(source, List.of())));
        if (!source.ofPeople().equals(source)) {
            extracts.addAll(statistics.getOrDefault(source.ofPeople(), List.of()));
        }
        StringBuilder html = new StringBuilder("<div class=\"card\" popover role=\"dialog\" aria-label=\"Statistics\"");
        html.append(" id=\"" + id + "\" data-table=\"" + Html.line(source.table()) + "\"");
        html.append(
                " data-measure=\"" + Html.text(source.measure()) + "\" data-part=\"" + Html.text(source.part()) + "\"");
        html.append(" data-where=\""
                + Html.text(Json.MAPPER.valueToTree(source.where()).toString()) + "\">");
        html.append("<button class=\"close\" popovertarget=\"" + id + "\" popovertargetaction=\"hide\">Close</button>");
        html.append("<dl>");
        extracts.get(0).stubs().forEach(stub -> html.append("<div>" + stub + "</div>"));
        html.append("</dl><table>");
        if (extracts.size() > 1) {
            html.append("<tr><td></td>");
            extracts.forEach(extract -> html.append(Html.element("th", extract.heading())));
            html.append("</tr>");
        }
        for (String name : names(extracts)) {
            html.append("<tr>").append(Html.element("th", name));
            extracts.forEach(
                    extract -> html.append(Html.element("td", extract.values().getOrDefault(name, ""))));
            html.append("</tr>");
        }
        return html.append("</table></div>").toString();
    }

    private static List<String> names(List<Extract> extracts) {
        return extracts.stream()
                .flatMap(extract -> extract.values().keySet().stream())
                .distinct()
                .toList();
    }
}
