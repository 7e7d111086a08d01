package org.affectlab.analysis.compare;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.CampaignComparison.Matching;
import org.affectlab.analysis.trial.Digest;
import org.affectlab.contracts.json.Sha256;
import org.affectlab.contracts.trial.Trial;

/**
 * Pairs two streams of trials by key. It knows each side's keys beforehand, in eight bytes apiece, so a trial without a
 * partner is passed on at once. A trial waits in memory only where the two designs list their levels in other orders.
 */
final class KeyJoin {
    private final Lane a;
    private final Lane b;
    private final Consumer<Match> sink;
    private long pairs;
    private long otherStimulus;

    private static final class Lane {
        final long[] keys;
        final Map<String, Digest> waiting = new LinkedHashMap<>();
        long alone;

        Lane(long[] keys) {
            this.keys = keys;
        }
    }

    KeyJoin(long[] keysOfA, long[] keysOfB, Consumer<Match> sink) {
        a = new Lane(keysOfA);
        b = new Lane(keysOfB);
        this.sink = sink;
    }

    static long[] keys(Stream<Trial> trials) {
        return trials.mapToLong(KeyJoin::fingerprint).sorted().toArray();
    }

    private static long fingerprint(Trial trial) {
        return ByteBuffer.wrap(Sha256.of(trial.key().getBytes(StandardCharsets.UTF_8)))
                .getLong();
    }

    Matching run(Iterator<Digest> trialsOfA, Iterator<Digest> trialsOfB) {
        while (trialsOfA.hasNext() || trialsOfB.hasNext()) {
            advance(trialsOfA, a, b);
            advance(trialsOfB, b, a);
        }
        a.waiting.values().forEach(trial -> alone(a, trial));
        b.waiting.values().forEach(trial -> alone(b, trial));
        return new Matching(pairs, a.alone, b.alone, otherStimulus);
    }

    /** Reads up to the next trial whose key the other side has. */
    private void advance(Iterator<Digest> trials, Lane own, Lane other) {
        while (trials.hasNext()) {
            Digest trial = trials.next();
            String key = trial.trial().key();
            if (Arrays.binarySearch(other.keys, fingerprint(trial.trial())) < 0 || own.waiting.containsKey(key)) {
                alone(own, trial);
                continue;
            }
            Digest partner = other.waiting.remove(key);
            if (partner == null) {
                own.waiting.put(key, trial);
            } else if (own == a) {
                pair(trial, partner);
            } else {
                pair(partner, trial);
            }
            return;
        }
    }

    /** A key numbers its stimulus, and another bank of materials has another text under that number. */
    private void pair(Digest first, Digest second) {
        Trial ofA = first.trial();
        Trial ofB = second.trial();
        if (ofA.factors().equals(ofB.factors())
                && (ofA.stimulus() == null
                        || ofB.stimulus() == null
                        || ofA.stimulus().equals(ofB.stimulus()))) {
            pairs++;
            sink.accept(new Match(first, second));
        } else {
            otherStimulus++;
            alone(a, first);
            alone(b, second);
        }
    }

    private void alone(Lane lane, Digest trial) {
        lane.alone++;
        sink.accept(lane == a ? new Match(trial, null) : new Match(null, trial));
    }
}
