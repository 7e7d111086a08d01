package org.affectlab.analysis.render;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.affectlab.analysis.layout.Block;
import org.affectlab.analysis.layout.Tabular;
import org.affectlab.analysis.output.Inert;
import org.apache.commons.lang3.StringUtils;

/** A whole document for pdflatex. The wide tables of statistics move to an appendix in landscape. */
final class LatexRenderer implements Renderer {
    /** The text's width and height, in ems of the tables' font, less the padding at a table's two ends. */
    private static final double PORTRAIT = 57;

    private static final double LANDSCAPE = 81;
    private static final int DEEPEST_INDENT = 40;

    private static final String PREAMBLE = """
            \\usepackage[hmargin=18mm,vmargin=24mm]{geometry}
            \\usepackage{array,booktabs,graphicx,longtable,pdflscape}
            \\newcolumntype{L}[1]{>{\\raggedright\\arraybackslash\\hspace{0pt}}p{#1}}
            \\newcolumntype{R}[1]{>{\\raggedleft\\arraybackslash\\hspace{0pt}}p{#1}}
            \\newcolumntype{C}[1]{>{\\centering\\arraybackslash\\hspace{0pt}}p{#1}}
            % A character that Computer Modern lacks, and its code point. With LuaLaTeX and a font that has it, print #1.
            \\DeclareRobustCommand{\\foreign}[2]{\\allowbreak{\\scriptsize[#2]}\\allowbreak}
            % Starts a new page rather than leave a heading without its table.
            \\newcommand{\\keeptogether}{\\par\\ifdim\\dimexpr\\pagegoal-\\pagetotal<9\\baselineskip\\newpage\\fi}
            % A figure's file and its caption. The document also compiles without the file.
            \\newcommand{\\reportfigure}[2]{\\begin{minipage}{\\linewidth}\\raggedright\\IfFileExists{./#1}
              {\\includegraphics[width=\\linewidth,height=.8\\textheight,keepaspectratio]{./#1}}
              {\\emph{The figure #1 is not here. The option -{}-out of affectlab report writes it.}}%
              \\par\\smallskip\\small#2\\end{minipage}\\par\\medskip}
            \\renewcommand{\\labelitemi}{$\\bullet$}
            \\setlength{\\tabcolsep}{3.8pt}
            \\setlength{\\LTpre}{4pt}
            \\setlength{\\LTpost}{4pt}
            \\setlength{\\parindent}{0pt}
            \\setlength{\\parskip}{4pt}
            \\frenchspacing
            \\pagestyle{myheadings}
            \\markright{\\upshape\\small\\runninghead}
            """;

    @Override
    public String render(List<Block> blocks) {
        List<String> body = new ArrayList<>();
        List<String> appendix = new ArrayList<>();
        String section = "";
        for (int position = 0; position < blocks.size(); position++) {
            Block block = blocks.get(position);
            if (block instanceof Block.Heading heading && heading.level() == 2) {
                section = heading.text();
            }
            if (block instanceof Block.Heading heading && heading.level() > 2 && isStatistics(blocks, position + 1)) {
                appendix.add(heading(3, section + ": " + heading.text()));
            } else if (block instanceof Tabular grid && grid.statistics()) {
                if (!(blocks.get(position - 1) instanceof Block.Heading above && above.level() > 2)) {
                    appendix.add(heading(3, section));
                }
                appendix.add(new LatexGrid(grid, LANDSCAPE).render());
            } else if (block instanceof Block.Items items) {
                body.add(list(items.items()));
            } else {
                body.add(block(block));
            }
        }
        if (!appendix.isEmpty()) {
            body.add("\\begin{landscape}\n\\section*{Appendix: statistics}");
            body.addAll(appendix);
            body.add("\\end{landscape}");
        }
        return "\\documentclass[10pt,a4paper]{article}\n\\newcommand{\\runninghead}{" + Latex.text(marks(blocks))
                + "}\n" + PREAMBLE + "\\begin{document}\n\\raggedright\n\n"
                + body.stream().filter(text -> !text.isEmpty()).collect(Collectors.joining("\n\n"))
                + "\n\n\\end{document}\n";
    }

    private static boolean isStatistics(List<Block> blocks, int position) {
        return position < blocks.size() && blocks.get(position) instanceof Tabular grid && grid.statistics();
    }

    /** Each warning's first words, such as SIMULATED, head every page, since a page can travel alone. */
    private static String marks(List<Block> blocks) {
        return blocks.stream()
                .filter(Block.Warning.class::isInstance)
                .map(block -> StringUtils.substringBefore(((Block.Warning) block).text(), ":"))
                .distinct()
                .collect(Collectors.joining(" · "));
    }

    private String list(List<String> items) {
        return items.isEmpty()
                ? ""
                : items.stream()
                        .map(this::item)
                        .collect(Collectors.joining("\n", "\\begin{itemize}\\itemsep0pt\n", "\n\\end{itemize}"));
    }

    @Override
    public String heading(int level, String text) {
        String command = level == 1 ? "section" : level == 2 ? "subsection" : "subsubsection";
        return "\\keeptogether\\" + command + "*{" + Latex.text(text) + "}";
    }

    @Override
    public String warning(String text) {
        return "\\fbox{\\parbox{\\dimexpr\\linewidth-2\\fboxsep-2\\fboxrule}{\\raggedright\\bfseries "
                + Latex.text(text) + "}}";
    }

    @Override
    public String note(String text) {
        return Latex.text(text);
    }

    @Override
    public String item(String text) {
        return "\\item "
                + Definition.in(text)
                        .map(line -> "\\textbf{" + Latex.text(line.term()) + "}\\quad " + Latex.text(line.meaning()))
                        .orElseGet(() -> Latex.text(text));
    }

    /** Not verbatim, which a line of the text itself could end. */
    @Override
    public String code(String language, String text) {
        return Inert.text(text)
                .lines()
                .map(line -> "\\hspace*{" + indent(line) + "ex}" + Latex.text(line) + "\\par")
                .collect(Collectors.joining("\n", "{\\footnotesize\\ttfamily\\parskip0pt\n", "}"));
    }

    private static int indent(String line) {
        return Math.min(DEEPEST_INDENT, line.length() - line.stripLeading().length());
    }

    @Override
    public String figure(Block.Figure figure) {
        return "\\reportfigure{figures/" + figure.id() + ".pdf}{\\textbf{" + Latex.text(figure.title()) + "}\n"
                + Latex.text(figure.description()) + "}";
    }

    @Override
    public String grid(Tabular grid) {
        return new LatexGrid(grid, PORTRAIT).render();
    }
}
