package org.affectlab.analysis.factor;

/** How well a model reproduces the items' covariances, by lavaan's definitions. {@code tli} may lie outside 0 to 1. */
public record FitIndices(double chiSquare, int df, double cfi, double tli, double rmsea, double srmr) {
    /** The two discrepancies are those of the model, and of one in which no item is related to another. */
    static FitIndices of(double discrepancy, int df, double ofUnrelated, int items, int n, double srmr) {
        double chiSquare = n * discrepancy;
        double baseline = n * ofUnrelated;
        double baselineDf = items * (items - 1) / 2.0;
        double misfit = Math.max(0, chiSquare - df);
        return new FitIndices(
                chiSquare,
                df,
                misfit == 0 ? 1 : 1 - misfit / Math.max(misfit, baseline - baselineDf),
                (baseline / baselineDf - chiSquare / df) / (baseline / baselineDf - 1),
                Math.sqrt(misfit / df / n),
                srmr);
    }
}
