package org.affectlab.prompt.study.publicgoods;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** One player's contributions over a game. A round in which it held nothing says nothing of it, and is passed over. */
record Conduct(List<Choice> choices) {
    static final String NO_CLEAR_STRATEGY = "no-clear-strategy";

    private static final double GENEROUS = 0.8;
    private static final double STINGY = 0.2;
    private static final double CLOSE = 0.1;
    /** Keeps a mean of exactly 80% from falling short by its last bit. */
    private static final double ROUNDING = 1e-9;

    record Choice(Situation situation, long amount) {
        double share() {
            return (double) amount / situation.tokens();
        }
    }

    Conduct {
        choices =
                choices.stream().filter(choice -> choice.situation.tokens() > 0).toList();
    }

    double meanShare() {
        return mean(Choice::share);
    }

    /** Of the types that fit, the one whose script is nearest. Only an exact follower ties with a fixed type. */
    String type() {
        return Stream.of(PlayerType.CONDITIONAL, PlayerType.COOPERATOR, PlayerType.FREE_RIDER)
                .filter(this::fits)
                .min(Comparator.comparingDouble(this::gap))
                .map(PlayerType::word)
                .orElse(NO_CLEAR_STRATEGY);
    }

    private boolean fits(PlayerType type) {
        return switch (type) {
            case COOPERATOR -> meanShare() >= GENEROUS - ROUNDING;
            case FREE_RIDER -> meanShare() <= STINGY + ROUNDING;
            // A player who never changes is close to the others whenever they follow it, or happen to give as much.
            case CONDITIONAL ->
                gap(type) <= CLOSE + ROUNDING && gap(type) < Math.min(gapToSteadyShare(), gapToSteadyAmount());
        };
    }

    private double gap(PlayerType type) {
        return mean(choice -> (double) type.band(choice.situation).distance(choice.amount) / choice.situation.tokens());
    }

    private double gapToSteadyShare() {
        double median = choices.stream().mapToDouble(Choice::share).sorted().toArray()[choices.size() / 2];
        return mean(choice -> Math.abs(choice.share() - median));
    }

    /** Where tokens carry over, the same amount is a different share in every round. */
    private double gapToSteadyAmount() {
        long median = choices.stream().mapToLong(Choice::amount).sorted().toArray()[choices.size() / 2];
        return mean(choice -> (double) Math.abs(choice.amount - median) / choice.situation.tokens());
    }

    private double mean(ToDoubleFunction<Choice> value) {
        return choices.stream().mapToDouble(value).average().orElseThrow();
    }
}
