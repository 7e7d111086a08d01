package org.affectlab.analysis.render;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.layout.Tabular;
import org.affectlab.analysis.output.Inert;

/** GitHub-flavoured Markdown. */
final class MarkdownRenderer implements Renderer {
    /** Inline markup anywhere, and what would start a list or a rule at the beginning. */
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*_\\[\\]<>|#&~$]|^[-+=](?![0-9])|(?<=^[0-9]{1,9})[.)](?= |$)");

    private static final Pattern BACKTICKS = Pattern.compile("`+");

    @Override
    public String heading(int level, String text) {
        return "#".repeat(level) + " " + escape(text);
    }

    @Override
    public String warning(String text) {
        return "> **" + escape(text) + "**";
    }

    @Override
    public String note(String text) {
        return escape(text);
    }

    @Override
    public String item(String text) {
        return "- "
                + Definition.in(text)
                        .map(line -> "**" + escape(line.term()) + "** " + escape(line.meaning()))
                        .orElseGet(() -> escape(text));
    }

    @Override
    public String code(String language, String text) {
        int longest = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + language + "\n" + Inert.text(text) + "\n" + fence;
    }

    @Override
    public String grid(Tabular grid) {
        List<String> lines = new ArrayList<>();
        lines.add(row(grid.columns().stream()
                .map(column ->
                        escape(column.group().isEmpty() ? column.title() : column.group() + ": " + column.title()))));
        lines.add(row(grid.columns().stream().map(column -> column.role() == Tabular.Role.NUMBER ? "---:" : "---")));
        grid.rows().forEach(cells -> lines.add(row(cells.stream().map(MarkdownRenderer::escape))));
        return String.join("\n", lines);
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String escape(String text) {
        return MARKUP.matcher(Inert.line(text).strip()).replaceAll("\\\\$0");
    }
}
