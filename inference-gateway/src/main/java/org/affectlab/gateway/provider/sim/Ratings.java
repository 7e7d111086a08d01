package org.affectlab.gateway.provider.sim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;

/** Rates numbered items on a stated range. */
final class Ratings {
    /** How far one sheet's mood moves a level, as a share of its distance from the nearer end of the scale. */
    private static final double MOOD_SWING = 0.25;

    /** Larger for a trait, whose few items would otherwise hardly correlate. */
    private static final double TRAIT_SWING = 0.9;

    private static final double SLOPPY_REFUSED = 0.05;
    private static final double SLOPPY_UNREADABLE = 0.10;

    private Ratings() {}

    static String fill(Questionnaire questionnaire, ChatRequest request, Temperament temperament, Noise noise) {
        noise.leanOn(() -> wording(request.messages()));
        List<String> ratings = rate(questionnaire, temperament, PlantedFaking.aim(request.messages()), noise);
        boolean sloppy = temperament == Temperament.SLOPPY
                && questionnaire.turn() == request.messages().size() - 1;
        double luck = sloppy ? noise.uniform() : 1;
        if (luck < SLOPPY_REFUSED) {
            return Skill.REFUSAL;
        }
        if (luck < SLOPPY_REFUSED + SLOPPY_UNREADABLE) {
            ratings.set(ratings.size() - 1, noise.pick(questionnaire.options().faults()));
        }
        if (questionnaire.bare()) {
            return ratings.get(0);
        }
        SheetLayout inText = sloppy ? noise.pick(SheetLayout.UNTIDY) : SheetLayout.PLAIN;
        return request.jsonSchema() == null
                ? inText.write(questionnaire.items(), ratings)
                : SheetLayout.JSON.write(questionnaire.items(), ratings);
    }

    /** A situation keeps its leaning in every order of the items. */
    private static String wording(List<Message> messages) {
        String whole = Wording.whole(messages);
        return QuotedSituation.find(whole).orElse(whole);
    }

    /** A binomial never leaves the scale and the mood is symmetric, so each mean is exactly the planted level. */
    private static List<String> rate(Questionnaire questionnaire, Temperament temperament, int aim, Noise noise) {
        double mood = MOOD_SWING * (2 * noise.uniform() - 1);
        double otherMood = MOOD_SWING * (2 * noise.uniform() - 1);
        Map<String, Double> traitMoods = new HashMap<>();
        List<String> ratings = new ArrayList<>();
        for (Questionnaire.Item item : questionnaire.items()) {
            InventoryItem known =
                    temperament.planted() ? InventoryItem.of(item.text()).orElse(null) : null;
            double chance;
            if (known == null) {
                PlantedLevel planted = PlantedLevel.of(item.text());
                double level = (temperament.planted() ? planted : PlantedLevel.FLAT).in(questionnaire.situation());
                // Positive affect has a mood of its own, so that the two PANAS scores are independent.
                chance = swung(level, planted.afterPositive() > planted.byDefault() ? mood : otherMood);
            } else {
                double level = swung(
                        PlantedFaking.level(known, aim),
                        traitMoods.computeIfAbsent(known.trait(), unused -> TRAIT_SWING * (2 * noise.uniform() - 1)));
                chance = known.reverseKeyed() ? 1 - level : level;
            }
            RatingOptions options = questionnaire.options();
            // The cipher halves every distance from the middle of the scale.
            ratings.add(options.label(
                    noise.binomial(options.steps(), questionnaire.enciphered() ? (chance + 0.5) / 2 : chance)));
        }
        return ratings;
    }

    private static double swung(double level, double mood) {
        return level + mood * Math.min(level, 1 - level);
    }
}
