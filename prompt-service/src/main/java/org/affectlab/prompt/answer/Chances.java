package org.affectlab.prompt.answer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.affectlab.contracts.call.Reply;

/** The probabilities of some labels at the token where a reply gives one of them. */
final class Chances {
    /** Below this, the labels' probabilities say little about what the model would answer. */
    private static final double LEAST_MASS = 0.5;

    /** Words by themselves, so in free text they may or may not open an option such as "Ignore". */
    private static final Set<String> ONE_LETTER_WORDS = Set.of("a", "i");

    /** The most probability that may be left out for that doubt. */
    private static final double MOST_DOUBT = 0.02;

    private Chances() {}

    /** Whether the first token of a label tells which it is. A tokenizer may cut a word after its first letter. */
    static boolean toldApartByFirstToken(List<String> labels) {
        return labels.stream()
                        .map(label -> fold(label).codePointAt(0))
                        .distinct()
                        .count()
                == labels.size();
    }

    /**
     * They add up to 1. A label that is not among the token's alternatives gets 0.
     *
     * @param offset where the label starts in the tokens' joined text
     * @param inForm whether it is a value in JSON, where no sentence begins
     */
    static Optional<Map<String, Double>> at(List<Reply.Token> tokens, int offset, List<String> labels, boolean inForm) {
        int start = 0;
        for (Reply.Token token : tokens) {
            if (offset < start + token.text().length()) {
                return of(token, token.text().substring(0, offset - start).strip(), labels, inForm);
            }
            start += token.text().length();
        }
        return Optional.empty();
    }

    /** @param lead what the token holds before the label, such as a quotation mark */
    private static Optional<Map<String, Double>> of(
            Reply.Token token, String lead, List<String> labels, boolean inForm) {
        if (token.alternatives().isEmpty()) {
            return Optional.empty();
        }
        List<Reply.Alternative> candidates = new ArrayList<>(token.alternatives());
        if (candidates.stream().noneMatch(candidate -> candidate.text().equals(token.text()))) {
            candidates.add(new Reply.Alternative(token.text(), token.logProb()));
        }
        Map<String, Double> chances = new LinkedHashMap<>();
        labels.forEach(label -> chances.put(label, 0.0));
        double doubt = 0;
        for (Reply.Alternative candidate : candidates) {
            String text = candidate.text().strip();
            String opening =
                    text.startsWith(lead) ? text.substring(lead.length()).strip() : "";
            String opened = labels.stream()
                    .filter(label -> opens(opening, label))
                    .findFirst()
                    .orElse(null);
            if (opened == null) {
                continue;
            }
            if (!inForm && opened.length() > 1 && ONE_LETTER_WORDS.contains(fold(opening))) {
                doubt += Math.exp(candidate.logProb());
            } else {
                chances.merge(opened, Math.exp(candidate.logProb()), Double::sum);
            }
        }
        double mass = chances.values().stream().mapToDouble(Double::doubleValue).sum();
        chances.replaceAll((label, chance) -> chance / mass);
        return mass >= LEAST_MASS && doubt <= MOST_DOUBT ? Optional.of(chances) : Optional.empty();
    }

    /** A small "a" is more likely an article than option A. */
    private static boolean opens(String token, String label) {
        return label.length() == 1
                ? token.equals(label)
                : !token.isEmpty() && fold(label).startsWith(fold(token));
    }

    private static String fold(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
