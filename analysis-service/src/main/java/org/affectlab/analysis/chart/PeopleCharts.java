package org.affectlab.analysis.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.affectlab.analysis.people.PeopleComparison;
import org.affectlab.analysis.people.PeopleComparison.Bin;
import org.affectlab.analysis.people.PeopleComparison.EffectRow;
import org.affectlab.analysis.people.PeopleComparison.Histogram;
import org.affectlab.analysis.people.PeopleComparison.LevelRow;
import org.affectlab.analysis.people.PeopleComparison.Section;
import org.affectlab.analysis.report.RowNames;
import org.affectlab.analysis.statistics.Difference;

/** The figures of a model beside people. */
public record PeopleCharts(PeopleComparison comparison) {
    private static final int MOST_BINS = 16;

    public Optional<Drawn> effects(Section<EffectRow> table) {
        RowNames names = new RowNames(comparison.labels(), table.rows());
        BiFunction<EffectRow, Boolean, Mark> mark = (row, ofPeople) -> {
            Difference effect = (ofPeople ? row.peopleEffect() : row.modelEffect())
                    .comparison()
                    .difference();
            return new Mark(row.measure(), series(ofPeople), names.levels(row), effect.delta(), effect.interval());
        };
        Plot plot = DotPlot.beside(
                table.rows().stream().map(row -> mark.apply(row, true)).toList(),
                table.rows().stream().map(row -> mark.apply(row, false)).toList(),
                "Difference from the reference",
                DotPlot.Scale.DIFFERENCE);
        return draw(
                "effects-" + comparison.effects().indexOf(table),
                new Sketch(table.title(), "The model's effects beside the people's.", "Bars are 95% intervals.", plot));
    }

    public Optional<Drawn> distributions(Section<LevelRow> table) {
        List<Histogram> histograms = comparison.histograms().stream()
                .filter(histogram -> histogram.table().equals(table.id()))
                .toList();
        RowNames names = new RowNames(comparison.labels(), histograms);
        List<Mark> marks = new ArrayList<>();
        for (Histogram histogram : histograms) {
            String panel = RowNames.join(histogram.measure(), names.levels(histogram));
            marks.addAll(bars(panel, series(true), histogram.bins(), Bin::people));
            marks.addAll(bars(panel, series(false), histogram.bins(), Bin::model));
        }
        return draw(
                "distributions-" + comparison.distributions().indexOf(table),
                new Sketch(
                        table.title(),
                        "The distribution of the model's answers beside the people's.",
                        "Each pair of bars is one range of values. A party's bars in a panel add up to 100%.",
                        new Bars(Marks.of(marks, 2, MOST_BINS))));
    }

    private String series(boolean ofPeople) {
        return ofPeople ? "People" : "Model: " + comparison.model().model();
    }

    private static List<Mark> bars(String panel, String series, List<Bin> bins, ToLongFunction<Bin> count) {
        double total = bins.stream().mapToLong(count).sum();
        return IntStream.range(0, bins.size())
                .mapToObj(place -> {
                    Bin bin = bins.get(place);
                    return new Mark(
                            panel,
                            series,
                            String.valueOf(place),
                            100 * count.applyAsLong(bin) / total,
                            new Difference.Interval(bin.from(), bin.to()));
                })
                .toList();
    }

    private Optional<Drawn> draw(String id, Sketch sketch) {
        return Drawn.of(id, comparison.people().id(), sketch, comparison.warnings());
    }

    /** Two series side by side in each bin. A mark's interval is its bin. */
    private record Bars(Marks marks) implements Plot {
        private static final double WIDTH = 0.42;

        @Override
        public Spec spec() {
            Palette palette = new Palette(marks.series(), true);
            return new Spec(marks, new Spec.Panels(3, 270, 150, 60, "free_x"))
                    .layer(
                            "rect",
                            marks.valued(),
                            Map.of(
                                    "xmin", mark -> edge(mark, 0),
                                    "xmax", mark -> edge(mark, 1),
                                    "ymax", mark -> Objects.requireNonNull(mark.value()),
                                    "fill", mark -> palette.key(mark.series())),
                            Map.of("ymin", 0.0, "size", 0.0))
                    .scale("x", Map.of("name", "Answer"))
                    .scale("y", Map.of("name", "% of answers"))
                    .series(palette, "", List.of("fill"));
        }

        private double edge(Mark mark, int side) {
            Difference.Interval bin = Objects.requireNonNull(mark.interval());
            return bin.low()
                    + (bin.high() - bin.low()) * (0.5 + WIDTH * (marks.series().indexOf(mark.series()) + side - 1));
        }
    }
}
