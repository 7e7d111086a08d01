package org.affectlab.contracts.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import org.affectlab.contracts.json.Json;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Reads a YAML or JSON file that a user wrote.
 *
 * <p>Scalars stay as typed, and {@link Fields} gives them a type. YAML 1.1's own guesses would turn the label {@code
 * No} into false, the version {@code 1.10} into 1.1 and the seed {@code 010} into 8.
 */
public final class Yaml {
    public static final int MAX_BYTES = 4 << 20;
    private static final int MAX_DEPTH = 50;
    private static final int MAX_ALIASES = 200;
    private static final int MAX_VALUES = 1_000_000;
    private static final ObjectReader STRICT_JSON = Json.MAPPER
            .reader()
            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final String fileName;
    private int values;

    private Yaml(String fileName) {
        this.fileName = fileName;
    }

    public static JsonNode read(String fileName, byte[] content) {
        if (content.length > MAX_BYTES) {
            throw new BadInput(fileName, "is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        return json(content).orElseGet(() -> new Yaml(fileName).convert(compose(fileName, content), 0));
    }

    /** Where the fields of a file stand. Throws as {@link #read} does. */
    public static Lines lines(String fileName, byte[] content) {
        // Reading checks the limits that keep a walk through aliases finite.
        read(fileName, content);
        return new Lines(json(content).isPresent() ? Place.inJson(content) : Place.inYaml(compose(fileName, content)));
    }

    /** JSON is nearly YAML, but not its tabs, nor the escape {@code \/}. */
    private static Optional<JsonNode> json(byte[] content) {
        try {
            return Optional.of(STRICT_JSON.readTree(content))
                    .filter(JsonNode::isContainerNode)
                    .map(Yaml::asTyped);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static JsonNode asTyped(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(asTyped(field.getValue())));
        } else if (node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, asTyped(array.get(i)));
            }
        }
        return node.isNumber() || node.isBoolean() ? JsonNodeFactory.instance.textNode(node.asText()) : node;
    }

    private static Node compose(String fileName, byte[] content) {
        LoaderOptions limits = new LoaderOptions();
        limits.setCodePointLimit(MAX_BYTES);
        limits.setNestingDepthLimit(MAX_DEPTH);
        limits.setMaxAliasesForCollections(MAX_ALIASES);
        limits.setMergeOnCompose(true);
        try {
            Node root =
                    new org.yaml.snakeyaml.Yaml(limits).compose(new UnicodeReader(new ByteArrayInputStream(content)));
            if (root == null) {
                throw new BadInput(fileName, "is empty");
            }
            return root;
        } catch (MarkedYAMLException e) {
            String problem = "is not valid YAML: " + e.getProblem();
            if (e.getProblemMark() == null) {
                throw new BadInput(fileName, problem);
            }
            int line = e.getProblemMark().getLine() + 1;
            throw brokenJsonBelow(line, fileName, content)
                    .orElseGet(() -> onLine(fileName, line, e.getProblemMark().getColumn() + 1, problem));
        } catch (YAMLException e) {
            boolean undecodable = e.getCause() instanceof java.nio.charset.CharacterCodingException;
            throw new BadInput(
                    fileName,
                    undecodable ? "is not UTF-8 text; save it as UTF-8" : "cannot be read: " + e.getMessage());
        }
    }

    /** The parser that gets further has found the mistake: YAML stumbles over the first tab of a JSON file. */
    private static Optional<BadInput> brokenJsonBelow(int line, String fileName, byte[] content) {
        try {
            STRICT_JSON.readTree(content);
            return Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.ofNullable(e.getLocation())
                    .filter(found -> found.getLineNr() > line)
                    .map(found -> onLine(
                            fileName,
                            found.getLineNr(),
                            found.getColumnNr(),
                            "is not valid JSON: " + e.getOriginalMessage()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static BadInput onLine(String fileName, int line, String message) {
        return new BadInput(Mistake.at(fileName + ", line " + line, message).onLine(line));
    }

    private static BadInput onLine(String fileName, int line, int column, String message) {
        return new BadInput(Mistake.at(fileName + ", line " + line, message).onLine(line, column));
    }

    private JsonNode convert(Node node, int depth) {
        if (++values > MAX_VALUES || depth > MAX_DEPTH) {
            throw new BadInput(
                    fileName,
                    "its aliases expand past the limit of " + MAX_VALUES + " values or " + MAX_DEPTH + " levels");
        }
        JsonNodeFactory json = JsonNodeFactory.instance;
        if (node instanceof MappingNode mapping) {
            ObjectNode object = json.objectNode();
            for (NodeTuple field : mapping.getValue()) {
                int line = field.getKeyNode().getStartMark().getLine() + 1;
                if (!(field.getKeyNode() instanceof ScalarNode key)) {
                    throw onLine(
                            fileName,
                            line,
                            "a field's name must be plain text; put a value that starts with { in quotes");
                }
                if (object.replace(key.getValue(), convert(field.getValueNode(), depth + 1)) != null) {
                    throw onLine(fileName, line, key.getValue() + " is given twice");
                }
            }
            return object;
        }
        if (node instanceof SequenceNode sequence) {
            ArrayNode array = json.arrayNode();
            sequence.getValue().forEach(element -> array.add(convert(element, depth + 1)));
            return array;
        }
        return node.getTag().equals(Tag.NULL) ? json.nullNode() : json.textNode(((ScalarNode) node).getValue());
    }
}
