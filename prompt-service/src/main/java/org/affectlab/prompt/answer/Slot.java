package org.affectlab.prompt.answer;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.affectlab.contracts.json.Json;

/** One value that a {@link Form} asks for. */
public sealed interface Slot {
    ObjectNode schema();

    /** What may be written, in signs that need no language. */
    String sketch();

    /** The labels are {@code numeric} if they are whole numbers, which JSON gives without quotes. */
    record Options(List<String> labels, boolean numeric) implements Slot {
        @Override
        public ObjectNode schema() {
            ObjectNode schema = Json.MAPPER.createObjectNode().put("type", numeric ? "integer" : "string");
            ArrayNode values = schema.putArray("enum");
            labels.forEach(
                    label -> values.add(numeric ? values.numberNode(Long.parseLong(label)) : values.textNode(label)));
            return schema;
        }

        @Override
        public String sketch() {
            return labels.stream()
                    .map(label -> numeric ? label : Form.quoted(label))
                    .collect(Collectors.joining(" | "));
        }
    }

    record Amount(double min, double max, boolean whole) implements Slot {
        @Override
        public ObjectNode schema() {
            ObjectNode schema = Json.MAPPER.createObjectNode().put("type", whole ? "integer" : "number");
            return whole
                    ? schema.put("minimum", (long) Math.ceil(min)).put("maximum", (long) Math.floor(max))
                    : schema.put("minimum", min).put("maximum", max);
        }

        @Override
        public String sketch() {
            return "<" + written(min) + " … " + written(max) + ">";
        }

        private static String written(double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
    }

    record Text() implements Slot {
        @Override
        public ObjectNode schema() {
            return Json.MAPPER.createObjectNode().put("type", "string");
        }

        @Override
        public String sketch() {
            return "\"…\"";
        }
    }
}
