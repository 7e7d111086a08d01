package org.affectlab.analysis.layout;

import java.util.List;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.SummaryTable.Summary;
import org.affectlab.analysis.table.Table;

record SummaryLayout(Table table, Report report) implements TableLayout {
    @Override
    public List<Block> overview() {
        List<Summary> rows = table.rowsAs(Summary.class);
        Figures figures = Figures.suiting(rows.stream().map(Summary::group));
        return List.of(new Stubs(report)
                .ofRows(rows)
                .source(Source.in(table))
                .number("n", row -> row.group().inWords())
                .number("Mean ± SD", row -> row.group().n() == 0 ? "no data" : figures.meanAndSd(row.group()))
                .number("Cronbach's α", row -> Figures.twoPlaces(row.cronbachAlpha()))
                .text("Left out", row -> Figures.excluded(row.group()))
                .group(PEOPLE)
                .number("n", row -> row.human() == null ? "" : row.human().inWords())
                .number("Mean ± SD", row -> figures.meanAndSd(row.human()))
                .build());
    }

    @Override
    public List<String> legend() {
        return table.rowsAs(Summary.class).stream().anyMatch(row -> row.cronbachAlpha() != null)
                ? List.of("Cronbach's α is blank where the total score never varies.")
                : List.of();
    }
}
