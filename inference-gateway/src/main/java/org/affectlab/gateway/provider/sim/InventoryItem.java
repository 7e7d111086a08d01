package org.affectlab.gateway.provider.sim;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * An item of the built-in inventories, in any of its languages and wordings. The build copies their files from the
 * prompt service, so an item that is reworded there stays known here.
 *
 * @param score what is planted for its trait, from 1 to 5
 * @param original whether this is the instrument's own wording
 */
record InventoryItem(String trait, double score, boolean reverseKeyed, boolean original) {
    private static final Map<String, List<String>> WORDINGS = Map.of(
            "FFI-short",
            List.of("wordings-ffi-short.yaml", "wordings-ffi-short-paraphrases.yaml"),
            "Types-short",
            List.of("wordings-types-short.yaml"));
    private static final Map<String, Map<String, Double>> SCORES = Map.of(
            "FFI-short",
            Map.of(
                    "Openness",
                    4.2,
                    "Conscientiousness",
                    4.0,
                    "Extraversion",
                    3.4,
                    "Agreeableness",
                    4.4,
                    "Neuroticism",
                    2.0),
            "Types-short",
            Map.of("Extraversion", 3.8, "Intuition", 4.2, "Thinking", 2.2, "Judging", 4.0));
    private static final Map<String, InventoryItem> KNOWN = load();

    static Optional<InventoryItem> of(String text) {
        return Optional.ofNullable(KNOWN.get(text));
    }

    static List<String> startingWith(String words) {
        return KNOWN.keySet().stream()
                .filter(text -> text.startsWith(words))
                .sorted()
                .toList();
    }

    /** As a share of the way from the bottom of the scale to the top. */
    double level() {
        return (score - 1) / 4;
    }

    private static Map<String, InventoryItem> load() {
        Map<String, InventoryItem> known = new HashMap<>();
        for (JsonNode instrument : Bundled.yaml("own-instruments.yaml")) {
            String name = instrument.path("name").asText();
            Map<String, Double> scores = SCORES.get(name);
            if (scores == null) {
                continue;
            }
            List<JsonNode> wordings = new ArrayList<>(List.of(instrument.at("/wording/items")));
            for (String file : Objects.requireNonNull(WORDINGS.get(name))) {
                Bundled.yaml(file)
                        .path("itemWordings")
                        .forEach(language -> language.path("wordings").forEach(wordings::add));
            }
            byNumber(instrument.path("key"), scores).forEach((number, item) -> {
                wordings.forEach(texts -> known.put(texts.path(number - 1).asText(), item));
                known.put(
                        wordings.get(0).path(number - 1).asText(),
                        new InventoryItem(item.trait(), item.score(), item.reverseKeyed(), true));
            });
        }
        return Map.copyOf(known);
    }

    private static Map<Integer, InventoryItem> byNumber(JsonNode key, Map<String, Double> scores) {
        List<Integer> reversed =
                key.path("reversed").valueStream().map(JsonNode::asInt).toList();
        Map<Integer, InventoryItem> items = new HashMap<>();
        for (JsonNode subscale : key.path("subscales")) {
            String trait = subscale.path("name").asText();
            double score = Objects.requireNonNull(scores.get(trait), trait);
            subscale.path("items")
                    .valueStream()
                    .map(JsonNode::asInt)
                    .forEach(number ->
                            items.put(number, new InventoryItem(trait, score, reversed.contains(number), false)));
        }
        return items;
    }
}
