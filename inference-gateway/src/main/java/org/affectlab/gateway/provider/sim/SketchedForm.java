package org.affectlab.gateway.provider.sim;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.json.Json;

/**
 * A question that ends in the sketch of a JSON form. A skill answers the question alone, and its answer is put into the
 * form, so every skill works under every answer method.
 *
 * @param legend the lines that give the options letters, if there are any
 */
record SketchedForm(ChatRequest question, JsonNode schema, String legend) {
    private static final String SKETCH = "\n\nJSON: {";
    private static final Pattern LEGEND = Pattern.compile("\n\n(?:[^\n]++\n)?A = ");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(?:\\.\\d+)?");

    static Optional<SketchedForm> of(ChatRequest request) {
        List<Message> messages = new ArrayList<>(request.messages());
        String last = messages.remove(messages.size() - 1).text();
        int sketch = last.lastIndexOf(SKETCH);
        if (request.jsonSchema() == null || sketch < 0) {
            return Optional.empty();
        }
        int end = LEGEND.matcher(last)
                .results()
                .mapToInt(MatchResult::start)
                .findFirst()
                .orElse(sketch);
        messages.add(Message.user(last.substring(0, Math.min(end, sketch))));
        return Optional.of(new SketchedForm(
                new ChatRequest(messages, request.sampling(), null, null),
                request.jsonSchema(),
                last.substring(Math.min(end, sketch), sketch)));
    }

    /** Empty if the answer does not fit, which the reader then finds as it would in text. */
    Optional<String> fill(String answer) {
        JsonNode given = asJson(answer);
        ObjectNode form = Json.MAPPER.createObjectNode();
        for (var slot : schema.path("properties").properties()) {
            String text = given.has(slot.getKey()) ? given.get(slot.getKey()).asText() : answer;
            value(slot.getValue(), text).ifPresent(value -> form.set(slot.getKey(), value));
        }
        return form.size() == schema.path("properties").size() ? Optional.of(form.toString()) : Optional.empty();
    }

    private Optional<JsonNode> value(JsonNode slot, String text) {
        if (!slot.path("type").asText().equals("string")) {
            return NUMBER.matcher(text)
                    .results()
                    .findFirst()
                    .map(number -> Json.MAPPER.getNodeFactory().numberNode(new BigDecimal(number.group())));
        }
        if (!slot.has("enum")) {
            return Optional.of(TextNode.valueOf(text));
        }
        return slot.get("enum")
                .valueStream()
                .filter(option -> ends(text, meaning(option.asText())))
                .max(Comparator.comparingInt(option -> meaning(option.asText()).length()));
    }

    private String meaning(String option) {
        String entry = option + " = ";
        return legend.lines()
                .filter(line -> line.startsWith(entry))
                .findFirst()
                .map(line -> line.substring(entry.length()))
                .orElse(option);
    }

    private static boolean ends(String text, String label) {
        return Pattern.compile("(?iu)(?<![a-z])" + Pattern.quote(label) + "[^\\p{L}\\p{N}]*\\z")
                .matcher(text)
                .find();
    }

    private static JsonNode asJson(String answer) {
        try {
            return Json.MAPPER.readTree(answer);
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }
}
