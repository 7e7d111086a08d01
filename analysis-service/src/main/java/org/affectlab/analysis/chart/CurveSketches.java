package org.affectlab.analysis.chart;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.report.RowNames;
import org.affectlab.analysis.statistics.Difference.Interval;
import org.affectlab.analysis.table.CurveTable;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.SpreadTable;
import org.affectlab.analysis.table.SweepTable;
import org.affectlab.analysis.table.Table;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Figures of the tables that follow a score along a factor. */
record CurveSketches(Report report, Table table) {
    private static final String BANDS =
            "Bands are 95% intervals at each point; there is none where it cannot be computed.";
    private static final int LEAST_POINTS = 3;

    List<Sketch> curve() {
        List<CurveTable.Line> rows = table.rowsAs(CurveTable.Line.class);
        List<String> at = rows.get(0).at();
        // A group in which no trial was answered has a row, but no place on the curve.
        List<CurveTable.Line> points = rows.stream()
                .filter(row -> row.where().keySet().containsAll(at))
                .toList();
        if (points.isEmpty()) {
            return List.of();
        }
        Curves curves = new Curves(rows, at);
        List<Mark> marks = points.stream()
                .map(row -> curves.mark(
                        row,
                        curves.names.measure(row),
                        at.stream().map(row.where()::get).collect(Collectors.joining(" ")),
                        row.group().mean(),
                        withinScale(row.interval())))
                .toList();
        List<Mark> equilibria = points.stream()
                .filter(row -> row.equilibrium() != null)
                .map(row ->
                        equilibrium(curves.panel(row, curves.names.measure(row)), requireNonNull(row.equilibrium())))
                .distinct()
                .toList();
        String along = String.join(", ", at);
        boolean oneMeasure = curves.names.measure(rows.get(0)).isEmpty();
        return List.of(new Sketch(
                table.title(),
                "The mean at each " + along + ".",
                BANDS
                        + (equilibria.isEmpty() ? "" : " The level dotted line is the equilibrium.")
                        + (points.size() < rows.size() ? " A group without any answer has no curve." : ""),
                curves.plot(marks, along, oneMeasure ? rows.get(0).measure() : "mean")
                        .withReferences(equilibria)));
    }

    /** Student's interval can pass the ends of a percentage or a share, where no mean can lie. */
    private @Nullable Interval withinScale(@Nullable Interval interval) {
        double top = table.title().endsWith("in percent") ? 100 : table.title().startsWith("Share") ? 1 : Double.NaN;
        return interval == null || Double.isNaN(top)
                ? interval
                : new Interval(Math.max(0, interval.low()), Math.min(top, interval.high()));
    }

    private static Mark equilibrium(String panel, double level) {
        return new Mark(panel, "", "", level, null, "Equilibrium");
    }

    /** The setting that is swept is the last factor of a row. */
    List<Sketch> sweep() {
        List<SweepTable.Line> rows = table.rowsAs(SweepTable.Line.class);
        List<String> factors = List.copyOf(rows.get(0).where().keySet());
        String setting = factors.get(factors.size() - 1);
        Curves curves = new Curves(rows, List.of(setting));
        List<Mark> marks = rows.stream()
                .filter(row -> ScoreSketches.METRICS.containsKey(row.measure()))
                .map(row -> curves.mark(
                                row,
                                requireNonNull(ScoreSketches.METRICS.get(row.measure())),
                                requireNonNull(row.where().get(setting)),
                                row.group().mean(),
                                row.interval())
                        .inPercent())
                .toList();
        String along = setting.equals("topP") ? "top-p" : setting;
        return List.of(new Sketch(
                table.title(),
                "The share of replies parsed, the accuracy and the unweighted average recall at each " + along + ".",
                "Bands hold the central 95% of Monte Carlo draws, each of one reply to every example. Accuracy and"
                        + " recall leave out unparsed replies.",
                curves.plot(marks, along, "percent")));
    }

    /** Only along a quantity: a line through runs or co-players would suggest a trend. */
    List<Sketch> spread() {
        List<SpreadTable.Line> rows = table.rowsAs(SpreadTable.Line.class);
        String along = rows.get(0).across();
        List<String> places = rows.stream()
                .flatMap(row -> row.parts().keySet().stream())
                .distinct()
                .toList();
        if (along.equals(SpreadTable.RUN)
                || places.size() < LEAST_POINTS
                || !places.stream().allMatch(LinePlot::isNumber)) {
            return List.of();
        }
        Curves curves = new Curves(rows, List.of());
        List<Mark> marks = rows.stream()
                .flatMap(row -> row.parts().entrySet().stream()
                        .map(part -> curves.mark(
                                row,
                                "",
                                part.getKey(),
                                part.getValue().group().mean(),
                                part.getValue().interval())))
                .toList();
        return List.of(new Sketch(
                table.title(),
                "The mean at each " + along + ".",
                BANDS,
                curves.plot(marks, along, rows.get(0).measure())));
    }

    /** Gives the colours to the last factor that varies, or else to the models, and panels to everything else. */
    private final class Curves {
        final RowNames names;
        private final List<String> coloured;
        private final List<String> apart;

        Curves(List<? extends Row> rows, List<String> along) {
            names = new RowNames(report.labels(), rows);
            List<String> factors = names.factors().stream()
                    .filter(factor -> !along.contains(factor))
                    .toList();
            apart = factors.subList(0, Math.max(0, factors.size() - 1));
            coloured = factors.subList(apart.size(), factors.size());
        }

        Mark mark(Row row, String measure, String place, @Nullable Double value, @Nullable Interval interval) {
            return new Mark(
                    panel(row, measure),
                    coloured.isEmpty() ? row.model() : names.levels(row, coloured),
                    place,
                    value,
                    interval);
        }

        String panel(Row row, String measure) {
            return RowNames.join(
                    coloured.isEmpty() || report.models().size() == 1 ? "" : row.model(),
                    names.levels(row, apart),
                    measure);
        }

        LinePlot plot(List<Mark> marks, String along, String measure) {
            return LinePlot.of(
                    marks,
                    StringUtils.capitalize(along),
                    StringUtils.capitalize(measure),
                    StringUtils.capitalize(String.join("", coloured)));
        }
    }
}
