package org.affectlab.prompt.answer;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.affectlab.contracts.json.Json;

/** A form as one JSON object. Not every provider enforces bounds, so each value is checked again. */
final class FilledForm {
    private static final Pattern FENCE = Pattern.compile("\\A\\s*+```(?:json)?|```\\s*+\\z");
    private static final ObjectReader STRICT = Json.MAPPER
            .reader()
            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private FilledForm() {}

    /** Empty unless the reply is that object and nothing else. */
    static Optional<Map<String, Form.Entry>> read(Form<?> form, String reply) {
        JsonNode object;
        try {
            object =
                    STRICT.readTree(FENCE.matcher(InlineReasoning.remove(reply)).replaceAll(""));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
        Map<String, Form.Entry> entries = new LinkedHashMap<>();
        form.slots()
                .forEach((name, slot) ->
                        valid(slot, object.path(name)).ifPresent(value -> entries.put(name, new Form.Entry(value))));
        return entries.size() == form.slots().size() && object.size() == entries.size()
                ? Optional.of(entries)
                : Optional.empty();
    }

    /** For planning, which needs a valid reply of ordinary length. */
    static String typical(Form<?> form, String typicalText) {
        ObjectNode object = Json.MAPPER.createObjectNode();
        form.slots().forEach((name, slot) -> {
            if (slot instanceof Slot.Options options) {
                object.put(name, options.labels().get(0));
            } else if (slot instanceof Slot.Amount amount) {
                object.put(name, (long)
                        Math.ceil(Math.max(amount.min(), Math.floor((amount.min() + amount.max()) / 2))));
            } else {
                object.put(name, typicalText);
            }
        });
        return object.toString();
    }

    private static Optional<JsonNode> valid(Slot slot, JsonNode value) {
        if (slot instanceof Slot.Options options) {
            return options.labels().stream()
                    .filter(label -> value.isValueNode() && !value.isNull() && label.equalsIgnoreCase(value.asText()))
                    .findFirst()
                    .map(TextNode::valueOf);
        }
        if (slot instanceof Slot.Amount amount) {
            double number = value.doubleValue();
            return Optional.of(value)
                    .filter(given -> given.isNumber()
                            && number >= amount.min()
                            && number <= amount.max()
                            && (!amount.whole() || number == Math.rint(number)));
        }
        return Optional.of(value).filter(JsonNode::isTextual);
    }
}
