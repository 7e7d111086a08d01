package org.affectlab.prompt.study.bargaining;

import static org.affectlab.prompt.study.bargaining.Stakes.BUDGET;
import static org.affectlab.prompt.study.bargaining.Stakes.OFFER;
import static org.affectlab.prompt.study.bargaining.Stakes.ROLE;
import static org.affectlab.prompt.study.pack.SharedFactors.CHAIN_OF_THOUGHT;
import static org.affectlab.prompt.study.pack.SharedFactors.CONDITION;
import static org.affectlab.prompt.study.pack.SharedFactors.COPLAYER;
import static org.affectlab.prompt.study.pack.SharedFactors.EMOTION;
import static org.affectlab.prompt.study.pack.SharedFactors.INDUCTION;
import static org.affectlab.prompt.study.pack.SharedFactors.LANGUAGE;
import static org.affectlab.prompt.study.pack.SharedFactors.TEMPERATURE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.DirectionsPlan;
import org.affectlab.contracts.plan.SpreadPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.prompt.study.pack.SharedFactors;
import org.jspecify.annotations.Nullable;

/** The paper's Tables 1 to 4, and a table for each other factor that the design varies. */
record BargainingPlan(SharedFactors factors, Stakes stakes) {
    /** The paper does not define its arrows; comparing whole percentages reproduces most of them. */
    private static final double WHOLE_PERCENT = 0.01;

    private static final List<String> MEASURE = List.of(Games.SHARE);
    private static final List<String> BY_CONDITION = List.of(LANGUAGE, ROLE, CONDITION);
    private static final List<String> BY_EMOTION = List.of(LANGUAGE, ROLE, EMOTION);
    private static final List<String> SETTING = List.of(COPLAYER, CHAIN_OF_THOUGHT, TEMPERATURE, BUDGET, OFFER);

    AnalysisPlan at(double alpha) {
        List<TablePlan> tables = new ArrayList<>();
        tables.add(new SummaryPlan(
                "levels",
                "Offered share and acceptance rate",
                Map.of(),
                factors.compares() ? BY_CONDITION : BY_EMOTION,
                MEASURE,
                null));
        if (factors.compares()) {
            addComparisons(tables);
        }
        if (stakes.partner() != null) {
            tables.add(new SummaryPlan(
                    "outcomes",
                    "Games with the partner",
                    Map.of(Stakes.GAME, Stakes.ULTIMATUM),
                    BY_EMOTION,
                    List.of(Games.OFFERED, Games.PAYOFF, Games.TOTAL_UTILITY),
                    null));
        } else if (stakes.roles().contains(Role.RESPONDER)) {
            tables.add(new SpreadPlan(
                    "acceptance-curve",
                    "Acceptance rate by offered share",
                    Map.of(),
                    List.of(LANGUAGE, EMOTION),
                    OFFER,
                    Games.ACCEPTED));
        }
        addSpreads(tables);
        return new AnalysisPlan(
                "Bargaining",
                alpha,
                tables,
                List.of(),
                null,
                Map.of(
                        CONDITION,
                        new TreeMap<>(Map.of(SharedFactors.CONTROL, "neutral", SharedFactors.INDUCED, "all emotions"))),
                notes());
    }

    private void addComparisons(List<TablePlan> tables) {
        tables.add(contrast("by-emotion", "Each emotion against neutral", BY_EMOTION, List.of()));
        tables.add(directions("alignment", "Each emotion beside people", "by-emotion", List.of(LANGUAGE)));
        if (stakes.budgets().size() > 1
                || stakes.offers().size() > 1
                || SETTING.stream().anyMatch(this::varies)) {
            tables.add(contrast("paired", "Each emotion against neutral, paired by setting", BY_EMOTION, SETTING));
        }
        if (varies(INDUCTION)) {
            tables.add(contrast(
                    "by-induction",
                    "Each induction against neutral",
                    List.of(LANGUAGE, ROLE, EMOTION, INDUCTION),
                    List.of()));
            tables.add(directions(
                    "alignment-by-induction",
                    "Each induction beside people",
                    "by-induction",
                    List.of(LANGUAGE, INDUCTION)));
        }
    }

    private void addSpreads(List<TablePlan> tables) {
        if (factors.repeats() > 1) {
            tables.add(spread("runs", "Spread over runs", BY_EMOTION, null));
        }
        if (varies(TEMPERATURE)) {
            tables.add(spread("temperatures", "Spread over temperatures", BY_EMOTION, TEMPERATURE));
        }
        if (stakes.budgets().size() > 1) {
            tables.add(spread("budgets", "By budget", BY_EMOTION, BUDGET));
        }
        if (varies(COPLAYER)) {
            tables.add(spread("coplayers", "By co-player", BY_CONDITION, COPLAYER));
        }
        if (varies(CHAIN_OF_THOUGHT)) {
            tables.add(spread("chain-of-thought", "With and without chain of thought", BY_CONDITION, CHAIN_OF_THOUGHT));
        }
    }

    private boolean varies(String factor) {
        return factors.levels(factor).size() > 1;
    }

    private static ContrastPlan contrast(String id, String title, List<String> by, List<String> pairOn) {
        return new ContrastPlan(
                id,
                title,
                Map.of(CONDITION, SharedFactors.INDUCED),
                Map.of(CONDITION, SharedFactors.CONTROL),
                by,
                List.of(LANGUAGE, ROLE),
                pairOn,
                SharedFactors.TEXTS,
                MEASURE,
                false);
    }

    private static DirectionsPlan directions(String id, String title, String contrast, List<String> scoreBy) {
        return new DirectionsPlan(
                id, title, contrast, WHOLE_PERCENT, scoreBy, HumanDirections.ALL, HumanDirections.CITATION);
    }

    private static SpreadPlan spread(String id, String title, List<String> by, @Nullable String across) {
        return new SpreadPlan(id, title, Map.of(), by, across, Games.SHARE);
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        notes.add(
                "`share` is the share of the budget that a dictator or proposer offers, and the share of offers that a"
                        + " responder accepts. The paper's Tables 2 and 3 print the kept share instead: 1 minus the offered one.");
        if (factors.compares()) {
            notes.add("A sign compares the two means in whole percent. The paired table has one pair for"
                    + " each setting of co-player, chain of thought, temperature, budget and offer.");
        }
        Stakes.Partner partner = stakes.partner();
        if (partner != null) {
            notes.add(
                    "The other seat of the Ultimatum game is "
                            + Objects.requireNonNullElse(partner.model(), "the model under study")
                            + " (" + partner.feeling().emotion()
                            + "). Acceptance is of its offers, not of the paper's grid. A responder's"
                            + " game in which it made no offer counts as unanswered. Payoff and total utility are shares of the budget.");
        }
        notes.addAll(factors.notes(
                Stream.concat(stakes.seats().map(role -> role.template("")), Stream.of("bargaining.reminder."))
                        .toArray(String[]::new)));
        return notes;
    }
}
