package org.affectlab.analysis.render;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.affectlab.analysis.layout.Source;
import org.affectlab.analysis.layout.Tabular;
import org.affectlab.analysis.layout.Tabular.Column;
import org.affectlab.analysis.layout.Tabular.Place;
import org.affectlab.analysis.layout.Tabular.Role;

/** A grid as a table. A cell of an overview is a button that opens its {@link HtmlCards card}. */
final class HtmlGrid {
    private static final Pattern ARROW = Pattern.compile("^[↑↓]|[↑↓]$");

    /** A cell with these may wrap. A number with its sign or interval never does. */
    private static final Pattern WORDS = Pattern.compile("\\p{L}{3,}.* .*\\p{L}{3,}");

    private final Tabular grid;
    private final HtmlCards cards;
    private final List<Column> columns;
    private final StringBuilder html = new StringBuilder();

    HtmlGrid(Tabular grid, HtmlCards cards) {
        this.grid = grid;
        this.cards = cards;
        columns = grid.columns();
    }

    String render() {
        // A wide table scrolls, and only what has the focus can be scrolled by keyboard.
        html.append("<div class=\"grid\" tabindex=\"0\"><table><thead>");
        if (columns.stream().anyMatch(column -> !column.group().isEmpty())) {
            groups();
        }
        html.append("<tr>");
        for (int column = 0; column < columns.size(); column++) {
            html.append("<th scope=\"col\"").append(classes(column, "")).append('>');
            html.append(Html.line(columns.get(column).title())).append("</th>");
        }
        html.append("</tr></thead><tbody>\n");
        for (int row = 0; row < grid.rows().size(); row++) {
            row(row);
        }
        return html.append("</tbody></table></div>").toString();
    }

    private void groups() {
        html.append("<tr class=\"groups\">");
        int from = 0;
        while (from < columns.size()) {
            int to = from + 1;
            while (to < columns.size() && !startsGroup(to)) {
                to++;
            }
            String group = columns.get(from).group();
            String span = " colspan=\"" + (to - from) + "\"" + (startsGroup(from) ? " class=\"edge\">" : ">");
            html.append(group.isEmpty() ? "<td" + span + "</td>" : "<th" + span + Html.line(group) + "</th>");
            from = to;
        }
        html.append("</tr>");
    }

    private boolean startsGroup(int column) {
        return column > 0
                && !columns.get(column).group().equals(columns.get(column - 1).group());
    }

    private void row(int row) {
        List<String> cells = grid.rows().get(row);
        Set<Source> reachable = new HashSet<>();
        boolean asAbove = row > 0;
        html.append("<tr>");
        for (int column = 0; column < columns.size(); column++) {
            String text = cells.get(column);
            if (columns.get(column).role() == Role.STUB) {
                asAbove = asAbove && text.equals(grid.rows().get(row - 1).get(column));
                html.append("<th scope=\"row\"")
                        .append(classes(column, asAbove ? "ditto" : ""))
                        .append('>');
                html.append(Html.line(text)).append("</th>");
            } else {
                html.append("<td")
                        .append(classes(column, WORDS.matcher(text).find() ? "words" : ""))
                        .append('>');
                html.append(cell(new Place(row, column), text, reachable)).append("</td>");
            }
        }
        html.append("</tr>\n");
    }

    private String cell(Place place, String text, Set<Source> reachable) {
        Source source = grid.sources().get(place);
        if (grid.statistics()) {
            return Html.line(text);
        }
        String strict = grid.strict().get(place);
        String content = strict == null ? value(text, "") : value(text, " paper") + value(strict, " strict");
        if (source == null) {
            return content;
        }
        String oneStopEach = reachable.add(source) ? "" : " tabindex=\"-1\"";
        return "<button popovertarget=\"" + cards.open(source) + "\"" + oneStopEach + ">" + content + "</button>";
    }

    /** Colour only repeats what the symbols say. */
    private static String value(String text, String test) {
        Matcher arrow = ARROW.matcher(text.strip());
        String tone = !arrow.find() ? "" : arrow.group().equals("↑") ? " up" : " down";
        String marked = Html.line(text).replace("≠", "<b class=\"unlike\" title=\"Differs from people\">≠</b>");
        return "<span class=\"value" + tone + test + "\">" + marked + "</span>";
    }

    private String classes(int column, String more) {
        String names = ((columns.get(column).role() == Role.NUMBER ? "number " : "")
                        + (startsGroup(column) ? "edge " : "")
                        + more)
                .strip();
        return names.isEmpty() ? "" : " class=\"" + names + "\"";
    }
}
