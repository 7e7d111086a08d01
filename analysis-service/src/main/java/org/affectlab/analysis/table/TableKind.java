package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.affectlab.analysis.table.published.PublishedTable;
import org.affectlab.analysis.table.scale.FactorTable;
import org.affectlab.analysis.table.scale.ItemTable;
import org.affectlab.analysis.table.scale.StyleTable;

/** Names a kind of table in a report, and says which record holds its rows. */
public enum TableKind {
    SUMMARY(SummaryTable.Summary.class),
    CONTRAST(ContrastTable.Contrast.class),
    ALIGNMENT(AlignmentTable.Alignment.class),
    DIRECTIONS(DirectionsTable.Line.class),
    SHARES(SharesTable.Line.class),
    NORMS(NormsTable.Line.class),
    LEVELS(LevelsTable.Line.class),
    VARIANCE(VarianceTable.Line.class),
    CONSISTENCY(ConsistencyTable.Line.class),
    SPREAD(SpreadTable.Line.class),
    CURVE(CurveTable.Line.class),
    CLASSIFICATION(ClassificationTable.Line.class),
    SWEEP(SweepTable.Line.class),
    AGREEMENT(AgreementTable.Line.class),
    REGRESSION(RegressionTable.Line.class),
    PUBLISHED(PublishedTable.Line.class),
    ITEMS(ItemTable.Line.class),
    FACTORS(FactorTable.Line.class),
    STYLES(StyleTable.Line.class);

    private final Class<? extends Row> rowType;

    TableKind(Class<? extends Row> rowType) {
        this.rowType = rowType;
    }

    Class<? extends Row> rowType() {
        return rowType;
    }

    /** Whether it stands behind the verdicts on the scales. */
    public boolean isPsychometric() {
        return this == ITEMS || this == FACTORS || this == STYLES;
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
