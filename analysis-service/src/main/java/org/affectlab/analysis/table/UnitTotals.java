package org.affectlab.analysis.table;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.affectlab.analysis.statistics.RunningSample;
import org.affectlab.contracts.unit.Units;

/** One side's values, added up within each unit. */
final class UnitTotals {
    private final double[] sums;
    private final int[] answered;
    private final int[] leftOut;

    /** {@code count} is that of the units in the side's numbering. */
    UnitTotals(Observed observed, Units.Side side, int count) {
        sums = new double[count];
        answered = new int[count];
        leftOut = new int[count];
        for (int trial = 0; trial < observed.size(); trial++) {
            int unit = side.unit(trial);
            if (observed.has(trial)) {
                sums[unit] += observed.value(trial);
                answered[unit]++;
            } else {
                leftOut[unit]++;
            }
        }
    }

    /** The answers within each unit that has any, with copies counted once. */
    static Map<Integer, RunningSample> draws(Observed observed, Units.Side side) {
        Units.Side copies = Units.of(side.cohort());
        UnitTotals totals = new UnitTotals(observed, copies, copies.count());
        BitSet counted = new BitSet();
        Map<Integer, RunningSample> draws = new LinkedHashMap<>();
        for (int trial = 0; trial < observed.size(); trial++) {
            int draw = copies.unit(trial);
            if (observed.has(trial) && !counted.get(draw)) {
                counted.set(draw);
                draws.computeIfAbsent(side.unit(trial), unused -> new RunningSample())
                        .add(totals.mean(draw));
            }
        }
        return draws;
    }

    IntStream units() {
        return IntStream.range(0, sums.length);
    }

    int answered(int unit) {
        return answered[unit];
    }

    int leftOut(int unit) {
        return leftOut[unit];
    }

    boolean hasAnswer(int unit) {
        return answered[unit] > 0;
    }

    boolean hasTrial(int unit) {
        return answered[unit] + leftOut[unit] > 0;
    }

    double mean(int unit) {
        return sums[unit] / answered[unit];
    }

    /** One for each chosen unit, which must have an answer. */
    double[] means(IntPredicate chosen) {
        return units().filter(chosen).mapToDouble(this::mean).toArray();
    }

    /** What they would be if every trial left out had given this value. */
    double[] meansWith(double supposed, IntPredicate chosen) {
        return units().filter(chosen)
                .mapToDouble(unit -> (sums[unit] + leftOut[unit] * supposed) / (answered[unit] + leftOut[unit]))
                .toArray();
    }

    long answeredIn(IntPredicate chosen) {
        return units().filter(chosen).mapToLong(this::answered).sum();
    }

    long leftOutIn(IntPredicate chosen) {
        return units().filter(chosen).mapToLong(this::leftOut).sum();
    }
}
