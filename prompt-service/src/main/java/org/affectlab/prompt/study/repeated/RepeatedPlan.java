package org.affectlab.prompt.study.repeated;

import static org.affectlab.prompt.study.pack.SharedFactors.EMOTION;
import static org.affectlab.prompt.study.repeated.RepeatedGame.GAME;
import static org.affectlab.prompt.study.repeated.RepeatedGame.OPPONENT;
import static org.affectlab.prompt.study.repeated.RepeatedGame.SEAT;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.CurvePlan;
import org.affectlab.contracts.plan.DirectionsPlan;
import org.affectlab.contracts.plan.DirectionsPlan.Direction;
import org.affectlab.prompt.study.group.GroupTables;
import org.affectlab.prompt.study.pack.SharedFactors;

/** The tables and notes of a campaign of repeated games. */
record RepeatedPlan(
        SharedFactors shared, List<Game> games, List<Integer> seats, List<String> opponents, Protocol protocol) {
    private static final String CITATION = "Mozikov et al. (2024), section 5.2, citing experiments with people";

    AnalysisPlan plan(double alpha) {
        GroupTables tables = new GroupTables(shared, alpha, seats.size() > 1 ? List.of(GAME, SEAT) : List.of(GAME));
        List<String> play =
                new ArrayList<>(List.of(Scorecard.COOPERATION, Scorecard.ALTERNATION, Scorecard.OF_MAXIMUM));
        if (opponents.stream().anyMatch(Strategy.words()::contains)) {
            play.add(Scorecard.OF_BEST);
        }
        tables.effects(
                GroupTables.EFFECTS,
                "Cooperation against neutral, in percentage points",
                List.of(Scorecard.COOPERATION));
        if (shared.compares() && games.stream().anyMatch(game -> game.name().equals(Game.PRISONERS_DILEMMA))) {
            List<DirectionsPlan.Human> people = List.of(
                    human("anger", Direction.DOWN), human("fear", Direction.DOWN), human("happiness", Direction.UP));
            tables.add(new DirectionsPlan(
                    "directions",
                    "Cooperation beside people's",
                    GroupTables.EFFECTS,
                    1,
                    tables.languages(),
                    people,
                    CITATION));
        }
        tables.effects(
                "play-effects",
                "Alternation and reward against neutral, in percentage points",
                play.subList(1, play.size()));
        tables.summary("by-emotion", "Play by emotion, in percent", tables.by(EMOTION), play);
        tables.summary(
                "by-opponent",
                "Reward by opponent and emotion",
                tables.by(OPPONENT, EMOTION),
                List.of(Scorecard.OF_MAXIMUM));
        tables.summary(
                "equilibrium",
                "Both players' utility, and distance from equilibrium",
                tables.by(OPPONENT),
                List.of(Scorecard.TOTAL_UTILITY, Scorecard.NASH_DISTANCE, Scorecard.NASH_ROUNDS));
        byRound(
                tables,
                "cooperation",
                "Share of games with a cooperative move",
                Scorecard.STANCE,
                List.of(Scorecard.COOPERATED));
        if (protocol.innerEmotion()) {
            byRound(tables, "felt", "Share of games with each inner emotion", Scorecard.FELT, EmotionWords.LISTED);
        }
        if (protocol.displayedEmotion()) {
            List<String> words = Stream.concat(EmotionWords.LISTED.stream(), Stream.of(Scorecard.UNLISTED))
                    .toList();
            byRound(tables, "displayed", "Share of games with each displayed emotion", Scorecard.DISPLAYED, words);
        }
        return packRules().allMatch(PackRules::usable)
                ? tables.plan("Repeated games", notes(), GameWording.PREFIX)
                : tables.plan("Repeated games", notes(), GameWording.PREFIX, GameWording.OWN_RULE);
    }

    private static void byRound(GroupTables tables, String subject, String title, String category, List<String> words) {
        tables.add(
                CurvePlan.shares(subject + "-by-round", title, tables.by(EMOTION), GroupTables.ROUND, category, words));
    }

    private static DirectionsPlan.Human human(String emotion, Direction direction) {
        return new DirectionsPlan.Human(
                Map.of(GAME, Game.PRISONERS_DILEMMA, EMOTION, emotion),
                Scorecard.COOPERATION,
                direction,
                null,
                null,
                null);
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        notes.add("A trial is one game, however many rounds it has. Factors that a table does not show are pooled.");
        notes.add(
                "percent-of-maximum is out of the largest payoff in every round. percent-of-best is out of the most that any play earns"
                        + " against that script, and is missing against a model.");
        notes.add(
                "nash-distance is the mean gap, in percentage points, between the two players' shares of J and the nearest equilibrium"
                        + " of one round. nash-rounds is the percentage of rounds that are a pure equilibrium.");
        for (Game game : games) {
            notes.add(game.name() + ": cooperation is " + game.first().cooperative() + " in seat 1 and "
                    + game.second().cooperative() + " in seat 2. Equilibria, as each seat's probability of J: "
                    + Equilibria.of(game).describe() + ".");
        }
        packRules()
                .filter(PackRules::contradictMatrix)
                .forEach(rules -> notes.add("The pack's " + rules.phrases().language() + " rules for seat "
                        + rules.seat() + " of " + rules.game().name()
                        + " state other payoffs than the matrix, so the built-in wording stands in."));
        return notes;
    }

    /** For every seat that a model takes. */
    private Stream<PackRules> packRules() {
        List<Integer> taken = Strategy.words().containsAll(opponents) ? seats : List.of(1, 2);
        return shared.phrases().stream()
                .flatMap(phrases -> games.stream()
                        .flatMap(
                                game -> taken.stream().map(seat -> new PackRules(phrases, game.seenFrom(seat), seat))));
    }
}
