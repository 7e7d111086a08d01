package org.affectlab.analysis.table;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.analysis.statistics.RunningSample;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.jspecify.annotations.Nullable;

/** A group of trials in constant memory: the moments of each measure, and a count of what was left out. */
final class Tally {
    private final List<String> measures;
    private final List<RunningSample> values;
    private final Map<TrialStatus, Long> unanswered = new EnumMap<>(TrialStatus.class);
    private long answered;

    Tally(List<String> measures) {
        this.measures = measures;
        values = Stream.generate(RunningSample::new).limit(measures.size()).toList();
    }

    /** The only way from a trial to a number. */
    static @Nullable Double value(Trial trial, String measure) {
        Double value = trial.measures().get(measure);
        return trial.status() == TrialStatus.OK && value != null && Double.isFinite(value) ? value : null;
    }

    void add(Trial trial) {
        if (trial.status() != TrialStatus.OK) {
            unanswered.merge(trial.status(), 1L, Long::sum);
            return;
        }
        answered++;
        for (int measure = 0; measure < measures.size(); measure++) {
            Double value = value(trial, measures.get(measure));
            if (value != null) {
                values.get(measure).add(value);
            }
        }
    }

    Sample sample(String measure) {
        return values.get(measures.indexOf(measure)).sample();
    }

    Group group(String measure) {
        return describe(sample(measure), measure);
    }

    /** A sample drawn from these trials, with the count of those that had no value for the measure. */
    Group describe(Sample drawn, String measure) {
        return Group.of(drawn, excluded(sample(measure).n()));
    }

    /** The trials left out, by cause, when {@code counted} of the answered ones had a result. */
    private Map<String, Long> excluded(long counted) {
        Map<String, Long> excluded = new LinkedHashMap<>();
        unanswered.forEach((status, count) -> excluded.put(status.word(), count));
        if (answered > counted) {
            excluded.put(Group.MISSING, answered - counted);
        }
        return excluded;
    }
}
