package org.affectlab.prompt.answer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.affectlab.contracts.json.Json;

/** One rating for each item of a list numbered from 1. The ratings come back in the order shown. */
public final class RatingSheet implements AnswerFormat<List<Integer>> {
    private static final Pattern YES_NO_LEGEND =
            Pattern.compile("\\b(?:1 ?[=:-] ?yes\\W{1,5}0 ?[=:-] ?no|0 ?[=:-] ?no\\W{1,5}1 ?[=:-] ?yes)\\b");

    private final ShownItems items;
    private final Labels labels;

    /** The items are given as shown, without the numbers in front. */
    public RatingSheet(List<String> items, int min, int max) {
        this(items, Labels.digits(min, max));
    }

    public RatingSheet(List<String> items, Labels labels) {
        if (items.isEmpty()) {
            throw new IllegalArgumentException("A rating sheet needs an item");
        }
        this.items = new ShownItems(items);
        this.labels = labels;
    }

    @Override
    public Reading<List<Integer>> read(String text) {
        String plain = PlainText.of(JsonAsLines.rewrite(InlineReasoning.remove(text)));
        Tokens tokens =
                new Tokens(labels.yesOrNo() ? YES_NO_LEGEND.matcher(plain).replaceFirst("") : plain);
        try {
            return new Reading.Value<>(new SheetReader(tokens, items, labels).read());
        } catch (Doubt doubt) {
            return items.size() == 1
                            && labels.numeric()
                            && doubt.reason().equals(SheetReader.NO_RATINGS)
                            && NumberFormat.whole(labels.min(), labels.max(), "")
                                            .read(text)
                                    instanceof Reading.Value<Double> rating
                    ? new Reading.Value<>(List.of(rating.value().intValue()))
                    : new Reading.Unreadable<>(doubt.reason());
        }
    }

    @Override
    public String reminder() {
        String rating = "one %s from %s to %s"
                .formatted(
                        labels.numeric() ? "whole number" : "label",
                        labels.symbol(labels.min()),
                        labels.symbol(labels.max()));
        return items.size() == 1
                ? "I could not read that. Reply with " + rating + " and nothing else."
                : "I could not read that. Rate all " + items.size() + " items, each with " + rating
                        + ". Write one line for each, in the form \"item number: rating\", and nothing else.";
    }

    public String typicalReply() {
        String middle = labels.symbol((labels.min() + labels.max()) / 2);
        return IntStream.rangeClosed(1, items.size())
                .mapToObj(number -> number + ": " + middle)
                .collect(Collectors.joining("\n"));
    }

    /**
     * An object from item number to rating. Enums and required properties are the only constraints, because the
     * providers' strict modes do not all support numeric bounds or array lengths.
     */
    public JsonNode jsonSchema() {
        ObjectNode rating = Json.MAPPER.createObjectNode().put("type", labels.numeric() ? "integer" : "string");
        ArrayNode options = rating.putArray("enum");
        for (int value = labels.min(); value <= labels.max(); value++) {
            if (labels.numeric()) {
                options.add(value);
            } else {
                options.add(labels.symbol(value));
            }
        }
        ObjectNode schema = Json.MAPPER.createObjectNode().put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        for (int number = 1; number <= items.size(); number++) {
            properties.set(String.valueOf(number), rating.deepCopy());
            required.add(String.valueOf(number));
        }
        return schema.put("additionalProperties", false);
    }
}
