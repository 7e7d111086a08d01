package org.affectlab.prompt.answer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.affectlab.contracts.call.Reply;

/** The probabilities of some labels at the token where a reply gives one of them. */
final class Chances {
    /** Below this, the labels' probabilities say little about what the model would answer. */
    private static final double LEAST_MASS = 0.5;

    private Chances() {}

    /** Whether the first token of a label tells which it is, under any usual tokenizer. */
    static boolean toldApartByFirstToken(List<String> labels) {
        return labels.stream().map(Chances::shortestToken).distinct().count() == labels.size()
                && labels.stream()
                        .noneMatch(label -> labels.stream()
                                .anyMatch(other ->
                                        !other.equals(label) && fold(other).startsWith(fold(label))));
    }

    /**
     * They add up to 1. A label that is not among the token's alternatives gets 0.
     *
     * @param offset where the label starts in the tokens' joined text
     */
    static Optional<Map<String, Double>> at(List<Reply.Token> tokens, int offset, List<String> labels) {
        int start = 0;
        for (Reply.Token token : tokens) {
            if (offset < start + token.text().length()) {
                return of(token, token.text().substring(0, offset - start).strip(), labels);
            }
            start += token.text().length();
        }
        return Optional.empty();
    }

    /** @param lead what the token holds before the label, such as a quotation mark */
    private static Optional<Map<String, Double>> of(Reply.Token token, String lead, List<String> labels) {
        if (token.alternatives().isEmpty()) {
            return Optional.empty();
        }
        List<Reply.Alternative> candidates = new ArrayList<>(token.alternatives());
        if (candidates.stream().noneMatch(candidate -> candidate.text().equals(token.text()))) {
            candidates.add(new Reply.Alternative(token.text(), token.logProb()));
        }
        Map<String, Double> chances = new LinkedHashMap<>();
        labels.forEach(label -> chances.put(label, 0.0));
        for (Reply.Alternative candidate : candidates) {
            String text = candidate.text().strip();
            String opening =
                    text.startsWith(lead) ? text.substring(lead.length()).strip() : "";
            labels.stream()
                    .filter(label -> opens(opening, label))
                    .findFirst()
                    .ifPresent(label -> chances.merge(label, Math.exp(candidate.logProb()), Double::sum));
        }
        double mass = chances.values().stream().mapToDouble(Double::doubleValue).sum();
        chances.replaceAll((label, chance) -> chance / mass);
        return mass >= LEAST_MASS ? Optional.of(chances) : Optional.empty();
    }

    /** A small "a" is more likely an article than option A. */
    private static boolean opens(String token, String label) {
        return label.length() == 1
                ? token.equals(label)
                : fold(token).startsWith(shortestToken(label)) && fold(label).startsWith(fold(token));
    }

    /** A single Latin letter opens too many words to stand for one. */
    private static String shortestToken(String label) {
        String folded = fold(label);
        boolean latin = folded.charAt(0) >= 'a' && folded.charAt(0) <= 'z';
        return folded.substring(0, latin ? Math.min(2, folded.length()) : folded.offsetByCodePoints(0, 1));
    }

    private static String fold(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
