package org.affectlab.gateway.provider.sim;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.json.Sha256;

/** Checks one entry under {@code simulated}. */
final class PlantedReader {
    private static final int MOST_EFFECTS = 1_000;
    private static final double LARGEST_SHIFT = 1e15;
    private static final int FINGERPRINT_DIGITS = 8;
    private static final List<String> CHANGES = List.of("shift", "chance", "say");

    private PlantedReader() {}

    /** Throws {@link BadInput} with every mistake. */
    static PlantedModel read(String path, JsonNode entry) {
        Fields fields = Fields.of(path, entry);
        double baseline = share(fields, "baseline", 0.5);
        double noise = share(fields, "noise", 0.1);
        double participantSd = share(fields, "participantSd", 0);
        List<Fields> given = fields.sections("effects");
        if (given.size() > MOST_EFFECTS) {
            fields.reject("effects", null, "must list at most " + MOST_EFFECTS + " effects", null);
        }
        List<PlantedEffect> effects = given.stream().map(PlantedReader::effect).toList();
        // Read only where given, so that a definition without traits keeps its fingerprint.
        List<PlantedTrait> traits = fields.has("traits")
                ? fields.sections("traits").stream().map(PlantedReader::trait).toList()
                : List.of();
        fields.check();
        String fingerprint = Sha256.hex(Json.bytes(fields.resolved())).substring(0, FINGERPRINT_DIGITS);
        return new PlantedModel(baseline, noise, participantSd, effects, traits, fingerprint);
    }

    private static double share(Fields fields, String name, double fallback) {
        JsonNode given = fields.raw(name);
        if (given != null && given.asDouble() > 1) {
            fields.reject(
                    name,
                    given.asText(),
                    "must be a share of the answer's range, from 0 to 1: 0.1 is 10 on a range of 0 to 100",
                    null);
            return fallback;
        }
        return fields.number(name, fallback, 0, 1);
    }

    private static PlantedTrait trait(Fields trait) {
        trait.require("items", "[nervous, afraid], words of the trait's items");
        Function<String, Optional<Words>> words = name ->
                Optional.ofNullable(trait.raw(name)).map(given -> new Words(List.of(anyOf(trait, name, given))));
        return new PlantedTrait(
                words.apply("items").orElseGet(() -> new Words(List.of())),
                words.apply("reversed"),
                share(trait, "sd", 0.2));
    }

    private static PlantedEffect effect(Fields effect) {
        Words when = allOf(effect, "when");
        Words question = allOf(effect, "question");
        List<String> stated = CHANGES.stream().filter(effect::has).toList();
        if (stated.size() != 1) {
            effect.reject(
                    stated.isEmpty() ? "shift" : stated.get(1),
                    null,
                    "an effect needs exactly one of shift, chance and say, such as {when: [anxious], shift: -15}",
                    null);
        }
        return new PlantedEffect(when, question, change(effect));
    }

    private static PlantedEffect.Change change(Fields effect) {
        onlyWith(effect, "items", "shift");
        onlyWith(effect, "option", "chance");
        if (effect.has("chance")) {
            effect.require("option", "yes, the option whose chance changes");
            return new PlantedEffect.Chance(effect.text("option").orElse(""), effect.number("chance", 0, -1, 1));
        }
        if (effect.has("say")) {
            return new PlantedEffect.Saying(effect.text("say").orElse(""));
        }
        double by = effect.number("shift", 0, -LARGEST_SHIFT, LARGEST_SHIFT);
        JsonNode items = effect.raw("items");
        return items == null
                ? new PlantedEffect.Shift(by)
                : new PlantedEffect.ItemShift(new Words(List.of(anyOf(effect, "items", items))), by);
    }

    private static void onlyWith(Fields effect, String name, String needed) {
        if (effect.has(name) && !effect.has(needed)) {
            effect.reject(name, null, "goes only with `" + needed + "`", null);
        }
    }

    private static Words allOf(Fields effect, String name) {
        JsonNode given = effect.raw(name);
        return new Words(
                given == null
                        ? List.of()
                        : elements(given)
                                .map(group -> anyOf(effect, name, group))
                                .toList());
    }

    private static List<Pattern> anyOf(Fields effect, String name, JsonNode group) {
        List<JsonNode> words = elements(group).toList();
        if (words.isEmpty()
                || !words.stream()
                        .allMatch(word -> word.isTextual() && !word.asText().isBlank())) {
            String example = name.equals("items") || name.equals("reversed")
                    ? "[nervous, afraid]"
                    : "[woman, [anxious, worried]] for woman and either of the others";
            effect.reject(name, null, "must list words or phrases, such as " + example, null);
            return List.of();
        }
        return words.stream().map(word -> Words.phrase(word.asText())).toList();
    }

    private static Stream<JsonNode> elements(JsonNode value) {
        return value.isArray() ? value.valueStream() : Stream.of(value);
    }
}
