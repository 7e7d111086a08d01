package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.regression.Estimate;
import org.affectlab.analysis.regression.Regression;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.table.Fit;
import org.affectlab.analysis.table.RegressionTable;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.Table;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** For each fit: its terms, simple effects, coefficients, marginal means and variances, and the R code behind them. */
record RegressionLayout(Table table, Report report) implements TableLayout {
    @Override
    public List<Block> overview() {
        List<Block> blocks = new ArrayList<>();
        for (Fit fit : table.fits()) {
            blocks.add(new Block.Heading(3, fit.model() + ": " + fit.formula()));
            String excluded = Figures.excluded(fit.group());
            blocks.add(new Block.Note(method(fit) + " n = " + fit.group().inWords()
                    + (excluded.isEmpty() ? "." : "; left out: " + excluded + ".")));
            fit.warnings().forEach(warning -> blocks.add(new Block.Note(warning)));
            Stream.of(terms(fit), effects(fit), coefficients(fit), means(fit), variances(fit))
                    .filter(grid -> !grid.rows().isEmpty())
                    .forEachOrdered(blocks::add);
            String code = fit.r();
            if (code != null) {
                blocks.add(
                        new Block.Note("In R, after affectlab export " + report.id() + " --format wide > wide.csv:"));
                blocks.add(new Block.Code("r", code));
            }
        }
        return blocks;
    }

    private static String method(Fit fit) {
        Regression.Method method = fit.method();
        if (method == null) {
            return Objects.requireNonNull(fit.failure());
        }
        return switch (method) {
            case OLS -> "Least squares.";
            case REML -> "REML, with Satterthwaite's degrees of freedom.";
            case LOGISTIC ->
                "Logistic regression with robust errors. Effects are in log odds, and means are probabilities.";
            case FIRTH ->
                "Firth's logistic regression with robust errors. Effects are in log odds, and means are probabilities.";
        };
    }

    private Tabular terms(Fit fit) {
        return new Tabular.Builder<>(fit.terms())
                .stub("Term", Fit::term)
                .number(
                        "F",
                        term -> term.test().p() == null
                                ? "?"
                                : (term.significant() ? "* " : "")
                                        + Figures.twoPlaces(term.test().f()))
                .number(
                        "df",
                        term -> term.test().df() == null
                                ? ""
                                : term.test().numeratorDf() + ", "
                                        + df(term.test().df()))
                .number("p", term -> Figures.p(term.test().p()))
                .number(report.correction().symbol(), term -> corrected(term.pCorrected()))
                .text(
                        "Note",
                        term -> term.incomplete()
                                ? "partly aliased"
                                : term.test().numeratorDf() == 0 ? "aliased" : "")
                .build();
    }

    private Tabular effects(Fit fit) {
        Tabular.Builder<Fit.Change> grid = new Tabular.Builder<>(fit.effects())
                .stub(
                        "Effect of",
                        effect -> effect.variable()
                                + (effect.level() == null
                                        ? ", per unit"
                                        : ": " + effect.level() + " against " + effect.against()))
                .stub("At", effect -> at(effect.at()));
        return tested(grid, fit, Fit.Change::value, Fit.Change::arrow, Fit.Change::pCorrected)
                .build();
    }

    private Tabular coefficients(Fit fit) {
        List<RegressionTable.Line> rows = table.rowsAs(RegressionTable.Line.class).stream()
                .filter(row -> row.model().equals(fit.model()))
                .toList();
        Tabular.Builder<RegressionTable.Line> grid = new Tabular.Builder<>(rows).stub("Coefficient", Fit::term);
        return tested(
                        grid,
                        fit,
                        RegressionTable.Line::value,
                        RegressionTable.Line::arrow,
                        RegressionTable.Line::pCorrected)
                .build();
    }

    private <R extends Row> Tabular.Builder<R> tested(
            Tabular.Builder<R> grid,
            Fit fit,
            Function<R, Estimate> value,
            Function<R, Arrow> arrow,
            Function<R, @Nullable Double> corrected) {
        return grid.number("Estimate", row -> {
                    Estimate own = value.apply(row);
                    Double estimate = own.estimate();
                    if (estimate == null) {
                        return "aliased";
                    }
                    String signed = figures(fit, own).signed(estimate);
                    String marked = own.p() == null
                            ? "? " + signed
                            : corrected.apply(row) == null
                                    ? signed
                                    : Numerals.marked(Figures.symbol(arrow.apply(row)), signed);
                    return marked + (fit.uneven() ? Caveats.UNEVEN : "");
                })
                .number("95% interval", row -> interval(fit, value.apply(row)))
                .number(
                        "SE",
                        row -> figures(fit, value.apply(row))
                                .plain(value.apply(row).se()))
                .number("df", row -> df(value.apply(row).df()))
                .number("t", row -> Figures.twoPlaces(value.apply(row).t()))
                .number("p", row -> Figures.p(value.apply(row).p()))
                .number(report.correction().symbol(), row -> corrected(corrected.apply(row)));
    }

    private static Tabular means(Fit fit) {
        return new Tabular.Builder<>(fit.means())
                .stub("Marginal mean at", mean -> at(mean.at()))
                .number(
                        "Mean",
                        mean -> mean.value().estimate() == null
                                ? "aliased"
                                : figures(fit, mean.value()).plain(mean.value().estimate()))
                .number("95% interval", mean -> interval(fit, mean.value()))
                .number(
                        "SE",
                        mean -> figures(fit, mean.value()).plain(mean.value().se()))
                .build();
    }

    private static Tabular variances(Fit fit) {
        double total = fit.variances().stream()
                .mapToDouble(part -> Objects.requireNonNullElse(part.variance(), 0.0))
                .sum();
        Figures figures = new Figures(fit.decimals() + 1);
        return new Tabular.Builder<>(fit.variances())
                .stub(fit.inLogOdds() ? "Errors clustered by" : "Variance of", Fit::term)
                .number("Levels", part -> Numerals.count(part.groups()))
                .number("Variance", part -> figures.plain(part.variance()))
                .number("SD", part -> part.variance() == null ? "" : figures.plain(Math.sqrt(part.variance())))
                .number("Share", part -> part.variance() == null ? "" : Figures.percent(part.variance() / total))
                .build();
    }

    private static Figures figures(Fit fit, Estimate value) {
        return new Figures(fit.decimals(value));
    }

    private static String interval(Fit fit, Estimate value) {
        Difference.Interval interval = value.interval();
        Figures figures = figures(fit, value);
        return interval == null
                ? ""
                : "[" + figures.plain(interval.low()) + ", " + figures.plain(interval.high()) + "]";
    }

    private String corrected(@Nullable Double p) {
        return report.correction() == Correction.NONE ? "" : Figures.p(p);
    }

    private static String df(@Nullable Double df) {
        return StringUtils.removeEnd(new Figures(1).plain(df), ".0");
    }

    private static String at(Map<String, String> levels) {
        return levels.entrySet().stream()
                .map(level -> level.getKey() + " " + level.getValue())
                .collect(Collectors.joining(", "));
    }

    @Override
    public List<String> legend() {
        List<String> legend = new ArrayList<>(List.of("In a regression, * marks a term whose type III test has "
                + report.criterion().threshold()
                + ", and an arrow such an effect. Terms, effects and means average the other factors with equal weights,"
                + " at the means of numbers. A coefficient holds the others at their references, and numbers at 0."));
        if (table.fits().stream().anyMatch(Fit::inLogOdds)) {
            legend.add(
                    "In a logistic regression, p is the larger of the t- or F-test's and a clustered score test's. Where it"
                            + " disagrees with the interval, p decides. ? marks what rests on too few clusters to be tested.");
        }
        if (table.fits().stream().anyMatch(Fit::uneven)) {
            legend.add(Caveats.UNEVEN + "  in a regression, its conditions left out different shares of their trials.");
        }
        return legend;
    }
}
