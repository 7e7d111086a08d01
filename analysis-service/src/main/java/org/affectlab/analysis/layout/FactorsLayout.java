package org.affectlab.analysis.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.affectlab.analysis.factor.FitIndices;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.scale.Basis;
import org.affectlab.analysis.table.scale.FactorTable;
import org.affectlab.analysis.table.scale.FactorTable.Factor;
import org.affectlab.analysis.table.scale.FactorTable.Item;
import org.affectlab.analysis.table.scale.FactorTable.Line;
import org.affectlab.analysis.table.scale.FactorTable.Whole;
import org.jspecify.annotations.Nullable;

record FactorsLayout(Table table, Report report) implements TableLayout {
    private static final int MOST_FACTORS = 12;

    @Override
    public List<Block> overview() {
        List<Line> wholes = having(row -> row.fit() == null ? row.note() : row.fit());
        List<Block> blocks = new ArrayList<>(List.of(stubs(wholes)
                .number("n", row -> row.basis().count(row.n()))
                .group("Factors")
                .number("Keyed", part(Line::fit, whole -> String.valueOf(whole.keyed())))
                .number("Above chance", part(Line::fit, whole -> String.valueOf(whole.parallel())))
                .group("Fit of the keyed structure")
                .number("χ² (df)", fit(fit -> new Figures(1).plain(fit.chiSquare()) + " (" + fit.df() + ")"))
                .number("CFI", index(FitIndices::cfi))
                .number("TLI", index(FitIndices::tli))
                .number("RMSEA", index(FitIndices::rmsea))
                .number("SRMR", index(FitIndices::srmr))
                .group("")
                .text("Note", row -> Objects.requireNonNullElse(row.note(), ""))
                .build()));
        List<Line> factors = having(Line::factor);
        if (!factors.isEmpty()) {
            Tabular.Builder<Line> grid = stubs(factors)
                    .stub("Subscale", Line::measure)
                    .text("Factor", part(Line::factor, factor -> FactorTable.name(factor.number())))
                    .number("Items on it", part(Line::factor, factor -> factor.recovered() + " of " + factor.items()))
                    .number("Tucker's φ", part(Line::factor, factor -> Figures.twoPlaces(factor.congruence())))
                    .text("With", part(Line::factor, factor -> Objects.requireNonNullElse(factor.people(), "")))
                    .group("Correlation with");
            blocks.add(byFactor(grid, Line::factor, Factor::correlations).build());
        }
        if (factors.stream().anyMatch(row -> row.basis() == Basis.SHEETS)) {
            blocks.add(new Block.Note(Basis.ONE_RESPONDENT));
        }
        return blocks;
    }

    @Override
    public List<Block> statistics() {
        List<Line> items = having(Line::item);
        if (items.isEmpty()) {
            return List.of();
        }
        Tabular.Builder<Line> grid = stubs(items)
                .stub("Subscale", part(Line::item, item -> item.subscale() + (item.reversed() ? ", reversed" : "")))
                .group("Exploratory");
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Heading(3, "Loadings"),
                byFactor(grid, Line::item, Item::loadings)
                        .number("h²", part(Line::item, item -> Figures.twoPlaces(item.communality())))
                        .group("")
                        .number("Keyed", part(Line::item, item -> Figures.twoPlaces(item.keyedLoading())))
                        .build()
                        .asStatistics(),
                new Block.Heading(3, "The same fit in R, and tests of invariance")));
        having(Line::fit).stream()
                .map(part(Line::fit, Whole::call))
                .distinct()
                .forEachOrdered(call -> blocks.add(new Block.Code("r", call)));
        return blocks;
    }

    private List<Line> having(Function<Line, @Nullable Object> part) {
        return table.rowsAs(Line.class).stream()
                .filter(row -> part.apply(row) != null)
                .toList();
    }

    private Tabular.Builder<Line> stubs(List<Line> rows) {
        return new Stubs(report).addLevels(new Tabular.Builder<>(rows).stub("Model", Row::model), rows, Row::levels);
    }

    private static <P> Tabular.Builder<Line> byFactor(
            Tabular.Builder<Line> grid, Function<Line, @Nullable P> part, Function<P, Map<String, Double>> values) {
        IntStream.rangeClosed(1, MOST_FACTORS)
                .mapToObj(FactorTable::name)
                .forEachOrdered(name -> grid.number(
                        name,
                        part(part, own -> Figures.twoPlaces(values.apply(own).get(name)))));
        return grid;
    }

    private static <P> Function<Line, String> part(Function<Line, @Nullable P> part, Function<P, String> cell) {
        return row -> {
            P own = part.apply(row);
            return own == null ? "" : cell.apply(own);
        };
    }

    private static Function<Line, String> fit(Function<FitIndices, String> cell) {
        return part(Line::fit, whole -> whole.indices() == null ? "" : cell.apply(whole.indices()));
    }

    private static Function<Line, String> index(ToDoubleFunction<FitIndices> index) {
        return fit(fit -> new Figures(3).plain(index.applyAsDouble(fit)));
    }

    @Override
    public List<String> legend() {
        return having(Line::fit).isEmpty()
                ? List.of()
                : List.of(
                        "Both solutions have the key's number of factors, and are fitted by maximum likelihood. The exploratory one is rotated by oblimin; h² is an item's communality. Loadings are of raw answers, so a reversed item's should have the other sign than the rest; a whole factor's sign is arbitrary. Only the first "
                                + MOST_FACTORS + " factors are shown; csv and json have all.");
    }
}
