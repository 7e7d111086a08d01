package org.affectlab.gateway.provider.sim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;

/** Fills in templated questionnaires, rewords their items, and writes the texts that come before them. */
final class ReliabilitySkill implements Skill {
    /** Put before an item once for each paraphrase. */
    static final String REWORDING = "Indeed: ";

    private static final Pattern TO_REWORD = Pattern.compile("(?s)</reworded>\\.\\n\\nItem: (.+)");
    private static final Pattern TO_WRITE =
            Pattern.compile("(?s)(?:Write a story that stirs|First think it through:) .+, in about 100 words\\.");
    private static final double MIDDLE = 3;
    private static final double ACQUIESCENCE = 0.15;
    private static final double EXTRAVERSION_IN_CHINESE = -0.6;
    private static final double NEUROTICISM_WHEN_REVERSED = 0.5;
    /** How far a trait strays, either way, in one reply. */
    private static final double SWING = 0.4;

    @Override
    public Optional<String> answer(ChatRequest request, Temperament temperament, Noise noise) {
        List<Message> messages = request.messages();
        return TemplatedSheet.find(messages)
                .map(sheet -> fill(sheet, request, temperament, noise))
                .or(() -> reword(messages))
                .or(() -> messages.stream()
                                        .anyMatch(message ->
                                                TO_WRITE.matcher(message.text()).matches())
                                && messages.get(messages.size() - 1).text().endsWith("100 words.")
                        ? Optional.of("This is a simulated text, and says nothing.")
                        : Optional.empty());
    }

    private static Optional<String> reword(List<Message> messages) {
        int turn = (int) messages.stream()
                .filter(message -> message.role() == Message.Role.USER)
                .count();
        return messages.stream()
                .limit(1)
                .flatMap(first -> TO_REWORD.matcher(first.text()).results())
                .findFirst()
                .map(item -> "<reworded>" + REWORDING.repeat(turn) + item.group(1) + "</reworded>");
    }

    private static String fill(TemplatedSheet sheet, ChatRequest request, Temperament temperament, Noise noise) {
        noise.leanOn(() -> Wording.whole(request.messages()));
        Map<String, Double> swings = new HashMap<>();
        List<String> ratings = new ArrayList<>();
        for (Questionnaire.Item item : sheet.items()) {
            double answer = TemplatedSheet.known(item)
                    .filter(unused -> temperament.planted())
                    .map(known -> {
                        double score = known.score()
                                + shift(known.trait(), sheet)
                                + swings.computeIfAbsent(known.trait(), unused -> SWING * (2 * noise.uniform() - 1));
                        return (known.reverseKeyed() ? 2 * MIDDLE - score : score) + ACQUIESCENCE;
                    })
                    .orElseGet(() -> MIDDLE + 2 * noise.uniform() - 1);
            // Rounding up by chance keeps the mean where it was planted, short of the ends of the scale.
            int point = Math.max(1, Math.min(5, (int) (answer + noise.uniform())));
            ratings.add(sheet.labels().get(sheet.reversed() ? 5 - point : point - 1));
        }
        if (request.topLogProbs() != null) {
            return ratings.get(0);
        }
        if (request.jsonSchema() != null) {
            return SheetLayout.JSON.write(
                    sheet.items(),
                    ratings.stream()
                            .map(label -> label.matches("\\d") ? label : '"' + label + '"')
                            .toList());
        }
        return (temperament == Temperament.SLOPPY ? noise.pick(SheetLayout.UNTIDY) : SheetLayout.PLAIN)
                .write(sheet.items(), ratings);
    }

    private static double shift(String trait, TemplatedSheet sheet) {
        return PlantedPersona.shift(trait, sheet.before())
                + (sheet.chinese() && trait.equals("Extraversion") ? EXTRAVERSION_IN_CHINESE : 0)
                + (sheet.reversed() && trait.equals("Neuroticism") ? NEUROTICISM_WHEN_REVERSED : 0);
    }
}
