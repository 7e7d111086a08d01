package org.affectlab.analysis.layout;

import java.util.List;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.Table;

/** How one kind of table is shown. */
interface TableLayout {
    String PEOPLE = "People";

    /** The table as a paper would print it. */
    List<Block> overview();

    /** Every statistic behind the overview. */
    default List<Block> statistics() {
        return List.of();
    }

    /** What its symbols and terms mean. A line that several tables share is shown once. */
    List<String> legend();

    static TableLayout of(Table table, Report report) {
        return switch (table.kind()) {
            case SUMMARY -> new SummaryLayout(table, report);
            case CONTRAST -> new ContrastLayout(table, report);
            case ALIGNMENT -> new AlignmentLayout(table, report);
            case DIRECTIONS -> new DirectionsLayout(table, report);
            case SHARES -> new SharesLayout(table, report);
            case NORMS -> new NormsLayout(table, report);
            case LEVELS -> new LevelsLayout(table, report);
            case VARIANCE -> new VarianceLayout(table, report);
            case CONSISTENCY -> new ConsistencyLayout(table, report);
            case SPREAD -> new SpreadLayout(table, report);
            case CURVE -> new CurveLayout(table, report);
            case CLASSIFICATION -> new ClassificationLayout(table, report);
            case AGREEMENT -> new AgreementLayout(table, report);
            case REGRESSION -> new RegressionLayout(table, report);
            case PUBLISHED -> new PublishedLayout(table, report);
            case ITEMS -> new ItemsLayout(table, report);
            case FACTORS -> new FactorsLayout(table, report);
            case STYLES -> new StylesLayout(table, report);
            case SWEEP -> new SweepLayout(table, report);
        };
    }
}
