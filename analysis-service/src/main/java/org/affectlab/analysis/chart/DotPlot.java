package org.affectlab.analysis.chart;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A row for each place, with a point and its interval for each series. */
record DotPlot(Marks marks, String axis, Scale scale, boolean firstIsReference) implements Plot {
    private static final int MOST_ROWS = 60;

    enum Scale {
        /** Around a line at zero, on one axis for all panels. */
        EFFECT,
        /** Around a line at zero, in each panel's own unit. */
        DIFFERENCE,
        SCORE,
        /** With a bar from zero. */
        PERCENT
    }

    static DotPlot of(List<Mark> marks, String axis, Scale scale) {
        return beside(List.of(), marks, axis, scale);
    }

    /** A reference that is repeated for each model is drawn once. */
    static DotPlot beside(List<Mark> references, List<Mark> marks, String axis, Scale scale) {
        List<Mark> all =
                Stream.concat(references.stream().distinct(), marks.stream()).toList();
        Marks fitted = Marks.of(all, Palette.SIZE, MOST_ROWS);
        return new DotPlot(fitted.orderedAs(marks), axis, scale, !references.isEmpty());
    }

    @Override
    public Spec spec() {
        List<String> rows =
                marks.places().stream().map(place -> Label.of(place, 56)).toList();
        double margin = Spec.widest(rows) + 40;
        double rowHeight =
                Math.max(rows.size() < 8 ? 26 : 18, 7.0 * marks.series().size() + 6);
        boolean shared = scale == Scale.EFFECT || scale == Scale.PERCENT;
        int panels = marks.panels().size();
        Spec spec = new Spec(
                marks,
                new Spec.Panels(
                        shared ? 5 : 3,
                        // A narrow axis of its own would get a single tick.
                        panels == 1 ? 420 : panels == 2 || !shared ? 290 : 170,
                        rowHeight * rows.size() + 10,
                        margin,
                        shared ? "fixed" : "free_x"));

        Palette palette = new Palette(marks.series(), firstIsReference);
        Function<Mark, Object> series = mark -> palette.key(mark.series());
        Function<Mark, Object> value = mark -> requireNonNull(mark.value());
        if (scale == Scale.PERCENT) {
            double half = 0.36 / marks.series().size();
            spec.layer(
                    "rect",
                    marks.valued(),
                    Map.of(
                            "xmax",
                            value,
                            "ymin",
                            mark -> height(mark) - half,
                            "ymax",
                            mark -> height(mark) + half,
                            "fill",
                            series),
                    Map.of("xmin", 0.0, "alpha", 0.25, "size", 0.0, "show_legend", false));
        } else if (scale != Scale.SCORE) {
            spec.zeroLine();
        }
        return spec.layer(
                        "segment",
                        marks.withInterval(),
                        Map.of(
                                "x",
                                mark -> requireNonNull(mark.interval()).low(),
                                "xend",
                                mark -> requireNonNull(mark.interval()).high(),
                                "y",
                                this::height,
                                "yend",
                                this::height,
                                "color",
                                series),
                        Map.of("size", 0.7, "show_legend", false))
                .layer(
                        "point",
                        marks.valued(),
                        Map.of("x", value, "y", this::height, "color", series, "shape", series),
                        Map.of("size", 3.0))
                .scale("x", Map.of("name", Label.of(axis, 80)))
                .categories("y", rows)
                .series(palette, "", List.of("color", "shape", "fill"))
                .theme("panel_grid_major_y", Map.of("color", "#f0f0f0"));
    }

    /** The series of one row stand one below another. */
    private double height(Mark mark) {
        int count = marks.series().size();
        return -marks.places().indexOf(mark.place())
                - 0.72 * (marks.series().indexOf(mark.series()) - (count - 1) / 2.0) / count;
    }
}
