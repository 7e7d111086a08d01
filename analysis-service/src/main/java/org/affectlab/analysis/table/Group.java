package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.contracts.unit.Counted;
import org.jspecify.annotations.Nullable;

/**
 * Observations as a report shows them.
 *
 * @param excluded the trials left out, by their status, {@link #MISSING} or {@link #UNPAIRED}
 * @param nUnit what n counts
 * @param nTrials the answered trials behind n, where it counts something else; for pairs, those of both sides
 * @param nDistinct where n counts trials and some are copies, how many remain when copies count once
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Group(
        long n,
        @Nullable Double mean,
        @Nullable Double sd,
        Map<String, Long> excluded,
        Counted nUnit,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long nTrials,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long nDistinct) {
    /** Answered, but without a value for this measure. */
    public static final String MISSING = "missing";
    /** Answered, but with no answered partner in a paired test. */
    public static final String UNPAIRED = "unpaired";

    /** Of trials. */
    public Group(long n, @Nullable Double mean, @Nullable Double sd, Map<String, Long> excluded) {
        this(n, mean, sd, excluded, Counted.TRIALS, null, null);
    }

    public static Group of(Sample sample, Map<String, Long> excluded) {
        return new Group(
                sample.n(), sample.n() < 1 ? null : sample.mean(), sample.n() < 2 ? null : sample.sd(), excluded);
    }

    static Group ofPeople(Sample sample) {
        return of(sample, Map.of()).counting(Counted.PEOPLE);
    }

    Group counting(Counted unit) {
        return new Group(n, mean, sd, excluded, unit, null, null);
    }

    Group counting(Counted unit, long trials) {
        return new Group(n, mean, sd, excluded, unit, unit == Counted.TRIALS ? null : trials, null);
    }

    Group withDistinct(long distinct) {
        return new Group(n, mean, sd, excluded, nUnit, nTrials, distinct < n ? distinct : null);
    }

    Group alsoExcluding(String cause, long trials) {
        if (trials == 0) {
            return this;
        }
        Map<String, Long> more = new LinkedHashMap<>(excluded);
        more.merge(cause, trials, Long::sum);
        return new Group(n, mean, sd, more, nUnit, nTrials, nDistinct);
    }

    Sample sample() {
        return mean == null ? Sample.EMPTY : Sample.withSd(n, mean, sd == null ? Double.NaN : sd);
    }

    /** As in "20 pairs from 40 trials", or "40 trials, 4 distinct". */
    public String inWords() {
        return nUnit.of(n)
                + (nTrials == null ? "" : " from " + Counted.TRIALS.of(nTrials))
                + (nDistinct == null ? "" : String.format(Locale.ROOT, ", %,d distinct", nDistinct));
    }
}
