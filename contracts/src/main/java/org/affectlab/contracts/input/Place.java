package org.affectlab.contracts.input;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.json.Json;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Where a value stands in a file that {@link Yaml} has read, and where its parts do.
 *
 * @param line from 1; a field stands where its name does
 * @param text of a scalar
 */
record Place(int line, int column, @Nullable String text, Map<String, Place> fields, List<Place> elements) {
    static Place inYaml(Node value) {
        return inYaml(value, value);
    }

    private static Place inYaml(Node start, Node value) {
        int line = start.getStartMark().getLine() + 1;
        int column = start.getStartMark().getColumn() + 1;
        if (value instanceof MappingNode mapping) {
            Map<String, Place> fields = new LinkedHashMap<>();
            for (NodeTuple field : mapping.getValue()) {
                ScalarNode name = (ScalarNode) field.getKeyNode();
                fields.put(name.getValue(), inYaml(name, field.getValueNode()));
            }
            return new Place(line, column, null, fields, List.of());
        }
        if (value instanceof SequenceNode sequence) {
            return new Place(
                    line,
                    column,
                    null,
                    Map.of(),
                    sequence.getValue().stream().map(Place::inYaml).toList());
        }
        return new Place(line, column, ((ScalarNode) value).getValue(), Map.of(), List.of());
    }

    static Place inJson(byte[] content) {
        try (JsonParser parser = Json.MAPPER.createParser(content)) {
            parser.nextToken();
            return inJson(parser, parser.currentTokenLocation());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Place inJson(JsonParser parser, JsonLocation start) throws IOException {
        int line = start.getLineNr();
        int column = start.getColumnNr();
        if (parser.isExpectedStartObjectToken()) {
            Map<String, Place> fields = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                JsonLocation named = parser.currentTokenLocation();
                parser.nextToken();
                fields.put(name, inJson(parser, named));
            }
            return new Place(line, column, null, fields, List.of());
        }
        if (parser.isExpectedStartArrayToken()) {
            List<Place> elements = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                elements.add(inJson(parser, parser.currentTokenLocation()));
            }
            return new Place(line, column, null, Map.of(), elements);
        }
        return new Place(line, column, parser.getText(), Map.of(), List.of());
    }
}
