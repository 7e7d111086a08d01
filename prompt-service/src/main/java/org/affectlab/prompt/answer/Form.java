package org.affectlab.prompt.answer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.affectlab.contracts.json.Json;

/**
 * An answer as named values, so that a schema can hold a model to it and its options can be weighed.
 *
 * @param meaning what the form stands for once every slot has a valid entry
 */
public record Form<T>(Map<String, Slot> slots, Function<Map<String, Entry>, Reading<T>> meaning) {
    public static final String ANSWER = "answer";
    private static final String REASONS = "reasons";

    /**
     * What a reply put into one slot.
     *
     * @param value an option's label as the slot has it, a number, or a text
     * @param chances by label, if the options were weighed; the value is then the likeliest
     */
    public record Entry(JsonNode value, Map<String, Double> chances) {
        public Entry(JsonNode value) {
            this(value, Map.of());
        }
    }

    public Form {
        slots = Collections.unmodifiableMap(new LinkedHashMap<>(slots));
    }

    public static <T> Form<T> of(String name, Slot slot, Function<Entry, Reading<T>> meaning) {
        return new Form<>(Map.of(name, slot), entries -> meaning.apply(Objects.requireNonNull(entries.get(name))));
    }

    /** The map's order is part of the request, so it must be the same in every run. */
    public static <T> Form<T> choice(Map<String, T> byLabel) {
        return of(
                ANSWER,
                new Slot.Options(List.copyOf(byLabel.keySet()), false),
                entry -> new Reading.Value<>(
                        Objects.requireNonNull(byLabel.get(entry.value().asText()))));
    }

    /** A whole number from 0. */
    public static <T> Form<T> amount(String name, long most, LongFunction<T> meaning) {
        return of(
                name,
                new Slot.Amount(0, (double) most, true),
                entry -> new Reading.Value<>(meaning.apply(entry.value().asLong())));
    }

    public <U> Form<U> map(Function<T, U> conversion) {
        return new Form<>(slots, entries -> meaning.apply(entries).map(conversion));
    }

    /** Leaves room for reasoning, which a schema would otherwise rule out. */
    public Form<T> afterReasons() {
        Map<String, Slot> more = new LinkedHashMap<>(Map.of(REASONS, new Slot.Text()));
        more.putAll(slots);
        return new Form<>(more, meaning);
    }

    ObjectNode schema() {
        ObjectNode schema = Json.MAPPER.createObjectNode().put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        slots.forEach((name, slot) -> {
            properties.set(name, slot.schema());
            required.add(name);
        });
        return schema.put("additionalProperties", false);
    }

    /** Servers that enforce a schema need not show it, and a small model that is forced into unannounced JSON rambles. */
    String sketch() {
        return slots.entrySet().stream()
                .map(slot -> quoted(slot.getKey()) + ": " + slot.getValue().sketch())
                .collect(Collectors.joining(", ", "JSON: {", "}"));
    }

    static String quoted(String text) {
        return TextNode.valueOf(text).toString();
    }
}
