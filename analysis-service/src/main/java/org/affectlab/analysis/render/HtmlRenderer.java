package org.affectlab.analysis.render;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.affectlab.analysis.layout.Block;
import org.affectlab.analysis.layout.Tabular;
import org.affectlab.contracts.json.Sha256;

/**
 * One page that loads nothing and runs no script. The dashboard shows the same {@code style} and {@code article}
 * elements. An instance renders one document.
 */
final class HtmlRenderer implements Renderer {
    private static final String STYLE = stylesheet();
    /** Charts set their colours in attributes. Nothing that such an attribute names could be loaded. */
    private static final String POLICY = "default-src 'none'; style-src 'sha256-"
            + Base64.getEncoder().encodeToString(Sha256.of(STYLE.getBytes(StandardCharsets.UTF_8)))
            + "'; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'none'";

    private static final Pattern TITLE_AND_ID = Pattern.compile("(.+) \\(([^ ()]+)\\)");
    private static final String SWITCH = """
            <fieldset class="switch"><legend>Arrows by</legend>\
            <label><input type="radio" name="test" value="paper" checked>Paper’s test</label>\
            <label><input type="radio" name="test" value="strict">Strict test</label></fieldset>""";

    private final HtmlCards cards = new HtmlCards();
    private final List<String> contents = new ArrayList<>();

    @Override
    public String render(List<Block> blocks) {
        List<String> body = new ArrayList<>();
        String title = "Report";
        boolean strict = false;
        for (int position = 0; position < blocks.size(); position++) {
            Block block = blocks.get(position);
            if (block instanceof Block.Heading heading && heading.level() == 1) {
                title = heading.text();
            } else if (block instanceof Tabular grid) {
                String heading =
                        position > 0 && blocks.get(position - 1) instanceof Block.Heading above && above.level() > 2
                                ? above.text()
                                : "Statistics";
                cards.read(grid, heading);
                strict |= !grid.strict().isEmpty();
                body.add(grid.statistics() ? folded(heading, grid(grid)) : grid(grid));
            } else if (block instanceof Block.Items items) {
                body.add(items.items().stream().map(this::item).collect(Collectors.joining("\n", "<ul>", "</ul>")));
            } else if (!headsStatistics(blocks, position)) {
                body.add(block(block));
            }
        }
        return """
                <!doctype html>
                <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="%s">
                <title>%s</title><style>%s</style></head>
                <body class="report-page"><article class="report">%s
                <aside>%s<nav aria-label="Contents">%s</nav></aside>
                <div class="text">%s</div>
                %s
                </article></body></html>
                """.formatted(
                        POLICY,
                        Html.line(title),
                        STYLE,
                        heading(1, title),
                        strict ? SWITCH : "",
                        String.join("", contents),
                        String.join("\n", body),
                        cards.render());
    }

    /** Such a heading becomes the handle that unfolds its grid. */
    private static boolean headsStatistics(List<Block> blocks, int position) {
        return blocks.get(position) instanceof Block.Heading heading
                && heading.level() > 2
                && position + 1 < blocks.size()
                && blocks.get(position + 1) instanceof Tabular grid
                && grid.statistics();
    }

    private static String folded(String handle, String html) {
        return "<details>" + Html.element("summary", handle) + html + "</details>";
    }

    @Override
    public String heading(int level, String text) {
        if (level != 2) {
            return Html.element("h" + level, text);
        }
        Matcher table = TITLE_AND_ID.matcher(text);
        boolean hasId = table.matches();
        String title = Html.line(hasId ? table.group(1) : text);
        String anchor = "section-" + contents.size();
        contents.add("<a href=\"#" + anchor + "\">" + title + "</a>");
        return "<h2 id=\"" + anchor + "\" tabindex=\"-1\">" + title
                + (hasId ? " " + Html.element("small", "(" + table.group(2) + ")") : "") + "</h2>";
    }

    @Override
    public String warning(String text) {
        return "<p class=\"warning\">" + Html.line(text) + "</p>";
    }

    @Override
    public String note(String text) {
        return Html.element("p", text);
    }

    @Override
    public String item(String text) {
        return Definition.in(text)
                .map(line -> "<li>" + Html.element("dfn", line.term()) + " " + Html.line(line.meaning()) + "</li>")
                .orElseGet(() -> Html.element("li", text));
    }

    @Override
    public String code(String language, String text) {
        return "<pre>" + Html.text(text) + "</pre>";
    }

    @Override
    public String grid(Tabular grid) {
        return new HtmlGrid(grid, cards).render();
    }

    @Override
    public String figure(Block.Figure figure) {
        return "<figure id=\"figure-" + Html.line(figure.id()) + "\"><div class=\"chart\" tabindex=\"0\">"
                + figure.svg()
                + "</div><figcaption>" + Html.element("b", figure.title()) + " " + Html.line(figure.description())
                + "</figcaption></figure>";
    }

    /** On one line, so that the warnings stay within the first lines of the file. */
    private static String stylesheet() {
        try (InputStream css = Objects.requireNonNull(HtmlRenderer.class.getResourceAsStream("report.css"))) {
            return new String(css.readAllBytes(), StandardCharsets.UTF_8).replaceAll("\\s+", " ");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
