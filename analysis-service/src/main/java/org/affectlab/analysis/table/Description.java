package org.affectlab.analysis.table;

import org.affectlab.analysis.statistics.Difference.Interval;
import org.affectlab.analysis.statistics.MeanInterval;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.analysis.statistics.Share;
import org.affectlab.contracts.unit.Units;
import org.jspecify.annotations.Nullable;

/** A measure in a table that tests nothing. Its n and mean are those of the trials; its intervals count copies once. */
final class Description {
    private final Observed observed;
    private final Sample sample;
    private final UnitTotals totals;
    private final long distinct;

    Description(Observed observed, Units.Side side) {
        this.observed = observed;
        sample = observed.sample();
        totals = new UnitTotals(observed, side, side.count());
        distinct = totals.units().filter(totals::hasAnswer).count();
    }

    Group group() {
        return Group.of(sample, observed.excluded()).withDistinct(distinct);
    }

    /** Wilson's interval, for Kish's effective number of trials. */
    Share share(long count) {
        double squares = totals.units()
                .mapToDouble(unit -> Math.pow(totals.answered(unit), 2))
                .sum();
        return Share.of(count, sample.n(), sample.n() / squares * sample.n());
    }

    /** Wilson's for a share of trials. Otherwise Student's, with each unit weighing as much as its trials. */
    @Nullable
    Interval interval(boolean ofShare) {
        if (ofShare) {
            return share(Math.round(sample.mean() * sample.n())).interval();
        }
        Sample means = Sample.of(totals.means(totals::hasAnswer));
        if (distinct == sample.n() || means.n() < 2 || means.variance() == 0) {
            return MeanInterval.of(means);
        }
        double squares = totals.units()
                .filter(totals::hasAnswer)
                .mapToDouble(
                        unit -> Math.pow(totals.answered(unit) * (totals.mean(unit) - sample.mean()) / sample.n(), 2))
                .sum();
        return MeanInterval.around(sample.mean(), squares * distinct / (distinct - 1), distinct);
    }
}
