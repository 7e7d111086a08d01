package org.affectlab.prompt.study.repeated;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One seat of one game. */
interface Player {
    /** How a round ended, with this player's move first. */
    record Outcome(int round, Move own, Move other) {
        Outcome swapped() {
            return new Outcome(round, other, own);
        }
    }

    /** Each is absent unless it was asked for and answered. */
    record Mood(@Nullable String felt, @Nullable String displayed) {
        static final Mood NONE = new Mood(null, null);
    }

    /** The probabilities of the options in this round's answers, if they were weighed. */
    default Map<String, Double> probabilities(String whose) {
        return Map.of();
    }

    /** It is told nothing of the other's move in this round. */
    Move move(int round);

    Mood react(Outcome outcome);

    void remember(Outcome outcome, Mood own, @Nullable String displayedByOther);
}
