package org.affectlab.analysis.table;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.affectlab.analysis.statistics.RunningSample;
import org.affectlab.analysis.statistics.Sample;

/** One measure in one cohort: a value for each trial in turn, or NaN where it has none. */
public final class Observed {
    private final double[] values;
    private final Map<String, Long> excluded;

    Observed(double[] values, Map<String, Long> excluded) {
        this.values = values;
        this.excluded = excluded;
    }

    int size() {
        return values.length;
    }

    public double value(int trial) {
        return values[trial];
    }

    public boolean has(int trial) {
        return !Double.isNaN(values[trial]);
    }

    public DoubleStream known() {
        return Arrays.stream(values).filter(value -> !Double.isNaN(value));
    }

    public long answered() {
        return known().count();
    }

    /** The trials without a value, by cause. */
    Map<String, Long> excluded() {
        return excluded;
    }

    Sample sample() {
        RunningSample all = new RunningSample();
        known().forEachOrdered(all::add);
        return all.sample();
    }
}
