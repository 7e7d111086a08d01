package org.affectlab.analysis.chart;

import static java.util.Objects.requireNonNull;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Numbers in a grid. Every cell also says its number, or that it has none.
 *
 * @param signed whether they are shaded from blue through white at zero to orange, or else from white to blue
 */
record HeatMap(Marks marks, String legend, boolean signed, double cellWidth, double cellHeight) implements Plot {
    private static final int MOST_COLUMNS = 10;
    private static final int MOST_ROWS = 40;
    private static final int MOST_COMPACT_ROWS = 100;

    static HeatMap of(List<Mark> marks, String legend) {
        return new HeatMap(Marks.of(marks, MOST_COLUMNS, MOST_ROWS), legend, true, 100, 42);
    }

    static HeatMap ofLevels(List<Mark> marks, String legend) {
        return new HeatMap(Marks.of(marks, MOST_COLUMNS, MOST_ROWS), legend, false, 76, 34);
    }

    /** For cells of one short line. */
    static HeatMap compact(List<Mark> marks, String legend) {
        return new HeatMap(Marks.of(marks, MOST_COLUMNS, MOST_COMPACT_ROWS), legend, true, 52, 20);
    }

    @Override
    public Spec spec() {
        List<String> rows =
                marks.places().stream().map(place -> Label.of(place, 48)).toList();
        List<String> columns =
                marks.series().stream().map(name -> Label.wrapped(name, 13, 2)).toList();
        double panelWidth = cellWidth * columns.size() + 20;
        double end = scaleEnd();
        Function<Mark, Object> x = mark -> (double) marks.series().indexOf(mark.series());
        Function<Mark, Object> y = mark -> (double) -marks.places().indexOf(mark.place());
        return new Spec(
                        marks,
                        new Spec.Panels(
                                Math.max(1, (int) (760 / panelWidth)),
                                panelWidth,
                                Math.max(130, cellHeight * rows.size()),
                                Spec.widest(rows) + 140,
                                "fixed"))
                .layer(
                        "rect",
                        marks.valued(),
                        Map.of(
                                "xmin", mark -> marks.series().indexOf(mark.series()) - 0.5,
                                "xmax", mark -> marks.series().indexOf(mark.series()) + 0.5,
                                "ymin", mark -> -marks.places().indexOf(mark.place()) - 0.5,
                                "ymax", mark -> -marks.places().indexOf(mark.place()) + 0.5,
                                "fill", mark -> requireNonNull(mark.value())),
                        Map.of("color", "#ffffff", "size", 1.0))
                .layer(
                        "text",
                        marks.all(),
                        Map.of("x", x, "y", y, "label", Mark::text),
                        Map.of("color", "#000000", "size", 6.0, "lineheight", 1.2))
                .scale(
                        "fill",
                        Map.of(
                                "name",
                                legend,
                                "scale_mapper_kind",
                                "color_gradient2",
                                "low",
                                signed ? "#4f9fd4" : "#ee8a3c",
                                "mid",
                                "#f4f4f4",
                                "high",
                                signed ? "#ee8a3c" : "#4f9fd4",
                                "midpoint",
                                0.0,
                                "limits",
                                List.of(
                                        signed
                                                        || marks.valued().stream()
                                                                .anyMatch(mark -> requireNonNull(mark.value()) <= 0.5)
                                                ? -end
                                                : 0,
                                        end)))
                .categories("x", columns)
                .categories("y", rows)
                .theme("panel_grid", "blank");
    }

    /** If all cells are alike, the library widens their range by a half each way, and throws if that passes the end. */
    private double scaleEnd() {
        DoubleSummaryStatistics values = marks.valued().stream()
                .mapToDouble(mark -> requireNonNull(mark.value()))
                .summaryStatistics();
        double largest = Math.max(0, Math.max(-values.getMin(), values.getMax()));
        return values.getMax() - values.getMin() > 1e-9 * Math.max(1, largest) ? largest : largest + 1;
    }
}
