package org.affectlab.analysis.table;

import java.util.List;
import java.util.Map;
import org.affectlab.contracts.trial.Trial;

/**
 * Computes one table for one model. Before any trial, it asks the scope's {@link Results} to track what it needs; after the
 * last, it reads them.
 */
interface Tabulator {
    /** For what the results do not hold, such as answer sheets. It sees each trial once, in design order. */
    default void add(Trial trial) {}

    /** The table's rows, given the same model's rows of the tables before it in the plan, by table id. */
    List<? extends Row> rows(Map<String, List<? extends Row>> earlier);
}
