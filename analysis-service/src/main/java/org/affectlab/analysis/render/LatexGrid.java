package org.affectlab.analysis.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.layout.Tabular;
import org.affectlab.analysis.layout.Tabular.Role;

/**
 * A grid as booktabs tables that run over pages. One that is too wide is cut into panels that each repeat the stubs.
 * Widths are in ems and set here, so one run of LaTeX aligns the columns.
 */
final class LatexGrid {
    /** Twice the preamble's tabcolsep. */
    private static final double GAP = 0.9;

    private static final double WIDEST_TEXT = 24;
    private static final double NARROWEST_TEXT = 9;
    private static final double WIDEST_HEADING_WORD = 9;
    private static final double SHARE_OF_STUBS = 0.5;

    private final Tabular grid;
    private final double room;
    private final int stubCount;
    private final double[] widths;

    LatexGrid(Tabular grid, double room) {
        this.grid = grid;
        this.room = room;
        stubCount = (int) grid.columns().stream()
                .filter(column -> column.role() == Role.STUB)
                .count();
        widths = IntStream.range(0, grid.columns().size())
                .mapToDouble(this::naturalWidth)
                .toArray();
        bands(IntStream.range(0, widths.length).boxed().toList()).forEach(this::widenForHeading);
        squeeze();
    }

    private double naturalWidth(int index) {
        String title = grid.columns().get(index).title();
        double cells = grid.rows().stream()
                .mapToDouble(row -> Latex.width(row.get(index)))
                .max()
                .orElse(0);
        return Math.min(WIDEST_TEXT, Math.max(cells, headingWidth(title))) + 0.1;
    }

    /** A heading may take about three lines. */
    private static double headingWidth(String title) {
        double longestWord =
                Arrays.stream(title.split(" ")).mapToDouble(Latex::width).max().orElse(0);
        return Math.max(Math.min(longestWord, WIDEST_HEADING_WORD), Latex.width(title) / 2.5);
    }

    private void widenForHeading(List<Integer> band) {
        double lacking = Math.min(WIDEST_TEXT, headingWidth(group(band.get(0)))) - width(band);
        band.forEach(column -> widths[column] += Math.max(0, lacking) / band.size());
    }

    /** Wraps text if that lets the table stay whole, and otherwise wraps the stubs until they leave room. */
    private void squeeze() {
        double[] natural = widths.clone();
        List<Integer> all = IntStream.range(0, widths.length).boxed().toList();
        for (double cap = WIDEST_TEXT; cap >= NARROWEST_TEXT && width(all) > room; cap--) {
            for (int column : all) {
                if (grid.columns().get(column).role() != Role.NUMBER) {
                    widths[column] = Math.min(widths[column], Math.max(cap, longestWord(column)));
                }
            }
        }
        if (width(all) > room) {
            System.arraycopy(natural, 0, widths, 0, widths.length);
            for (double cap = WIDEST_TEXT; cap > 2 && width(all.subList(0, stubCount)) > SHARE_OF_STUBS * room; cap--) {
                for (int column = 0; column < stubCount; column++) {
                    widths[column] = Math.min(widths[column], Math.max(cap, longestWord(column)));
                }
            }
        }
    }

    /** TeX cannot break a short word, nor one that has a hyphen anywhere but at that. */
    private double longestWord(int column) {
        return Math.min(
                WIDEST_HEADING_WORD,
                0.1
                        + Stream.concat(
                                        Stream.of(grid.columns().get(column).title()),
                                        grid.rows().stream().map(row -> row.get(column)))
                                .flatMap(cell -> Arrays.stream(cell.split(" |(?<=-)")))
                                .mapToDouble(Latex::width)
                                .max()
                                .orElse(0));
    }

    String render() {
        List<Integer> stubs = IntStream.range(0, stubCount).boxed().toList();
        List<List<Integer>> panels = new ArrayList<>();
        List<Integer> panel = new ArrayList<>(stubs);
        for (List<Integer> piece : pieces(room - width(stubs) - GAP)) {
            if (panel.size() > stubCount && width(panel) + GAP + width(piece) > room) {
                panels.add(panel);
                panel = new ArrayList<>(stubs);
            }
            panel.addAll(piece);
        }
        panels.add(panel);
        return panels.stream()
                .filter(columns -> !columns.isEmpty())
                .map(this::panel)
                .collect(Collectors.joining("\n\n"));
    }

    /** The columns of a group stay in one panel if they fit. */
    private List<List<Integer>> pieces(double free) {
        return bands(IntStream.range(stubCount, widths.length).boxed().toList()).stream()
                .flatMap(band -> group(band.get(0)).isEmpty() || width(band) > free
                        ? band.stream().map(List::of)
                        : Stream.of(band))
                .toList();
    }

    private List<List<Integer>> bands(List<Integer> columns) {
        List<List<Integer>> bands = new ArrayList<>();
        int start = 0;
        for (int next = 1; next <= columns.size(); next++) {
            if (next == columns.size() || !group(columns.get(next)).equals(group(columns.get(start)))) {
                bands.add(columns.subList(start, next));
                start = next;
            }
        }
        return bands;
    }

    private String group(int column) {
        return grid.columns().get(column).group();
    }

    private double width(List<Integer> columns) {
        return columns.stream().mapToDouble(column -> widths[column] + GAP).sum() - GAP;
    }

    private String panel(List<Integer> columns) {
        List<String> lines = new ArrayList<>();
        lines.add("{\\footnotesize\\begin{longtable}[l]{"
                + columns.stream()
                        .map(column ->
                                (grid.columns().get(column).role() == Role.NUMBER ? "R" : "L") + em(widths[column]))
                        .collect(Collectors.joining())
                + "}");
        lines.add("\\toprule");
        lines.addAll(groupHeadings(columns));
        lines.add(row(columns.stream()
                .map(column -> Latex.text(grid.columns().get(column).title()))));
        lines.add("\\midrule\\endhead\n\\bottomrule\\endfoot");
        grid.rows().forEach(cells -> lines.add(row(columns.stream().map(column -> Latex.text(cells.get(column))))));
        lines.add("\\end{longtable}}");
        return String.join("\n", lines);
    }

    private List<String> groupHeadings(List<Integer> columns) {
        List<String> headings = new ArrayList<>();
        StringBuilder rules = new StringBuilder();
        int used = 0;
        for (List<Integer> band : bands(columns)) {
            String group = group(band.get(0));
            headings.add("\\multicolumn{" + band.size() + "}{C" + em(width(band)) + "}{" + Latex.text(group) + "}");
            if (!group.isEmpty()) {
                rules.append("\\cmidrule(lr){" + (used + 1) + "-" + (used + band.size()) + "}");
            }
            used += band.size();
        }
        return rules.isEmpty() ? List.of() : List.of(row(headings.stream()), rules.toString());
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" & ", "", " \\\\"));
    }

    private static String em(double width) {
        return String.format(Locale.ROOT, "{%.1fem}", width);
    }
}
