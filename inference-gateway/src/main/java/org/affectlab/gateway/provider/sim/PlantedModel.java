package org.affectlab.gateway.provider.sim;

import java.util.List;

/**
 * A simulated model that is defined by its effects. The three figures are shares of an answer's range.
 *
 * @param noise the standard deviation between replies
 * @param participantSd the standard deviation between system messages
 * @param fingerprint changes with the definition, so that replies to two definitions are told apart
 */
record PlantedModel(
        double baseline,
        double noise,
        double participantSd,
        List<PlantedEffect> effects,
        List<PlantedTrait> traits,
        String fingerprint) {
    /** A task whose format it cannot read, such as a classification, is answered as the flat model does. */
    String answer(Question question, Noise chance) {
        PlantedChooser chooser = PlantedChooser.of(this, question, chance);
        if (question.sheet().isPresent()) {
            Questionnaire sheet = question.sheet().get();
            List<String> ratings = sheet.items().stream()
                    .map(item -> chooser.rating(item, sheet.options()))
                    .toList();
            if (sheet.bare()) {
                return ratings.get(0);
            }
            return question.request().jsonSchema() == null
                    ? SheetLayout.PLAIN.write(sheet.items(), ratings)
                    : SheetLayout.json(sheet.items(), ratings);
        }
        return question.format()
                .map(format -> format.answer(chooser))
                .or(() ->
                        Repertoire.bySkill(question, Temperament.FLAT, chance).filter(unused -> !question.wantsText()))
                .orElseGet(chooser::text);
    }
}
