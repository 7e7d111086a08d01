package org.affectlab.prompt.answer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.prompt.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The files under {@code replies/}, whose README gives their format. */
class ReplyCasesTest {
    private static final Lab LAB = new Lab();

    static Stream<JsonNode> kinds() throws IOException {
        return cases("kinds.jsonl").stream();
    }

    static Stream<JsonNode> real() throws IOException {
        return cases("smollm2.jsonl").stream();
    }

    @ParameterizedTest
    @MethodSource({"kinds", "real"})
    void aReplyGivesItsValueOrNone(JsonNode example) {
        Optional<String> read = read(example);
        if (read.isPresent() || example.get("mustRead").asBoolean()) {
            assertThat(read).as("%s", example).contains(example.get("right").toString());
        }
    }

    @Test
    void halfOfTheRealRepliesThatGiveAValueAreReadAtOnce() throws IOException {
        assertThat(real().filter(example -> read(example).isPresent()).count()).isGreaterThanOrEqualTo(150 / 2);
    }

    private static List<JsonNode> cases(String name) throws IOException {
        try (InputStream file = ReplyCasesTest.class.getResourceAsStream("/replies/" + name)) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> Json.read(line.getBytes(UTF_8), JsonNode.class))
                    .toList();
        }
    }

    /** The value as JSON. */
    private static Optional<String> read(JsonNode example) {
        JsonNode answer = example.get("answer");
        String reply = example.get("reply").asText();
        return switch (answer.get("type").asText()) {
            case "sheet" -> sheet(answer, reply);
            case "public-goods" ->
                trial("{kind: public-goods, rounds: 1, reasks: 0}", reply)
                        .map(trial -> whole(trial.series().get(0).measures().get("amount")));
            default -> {
                TextNode message =
                        TextNode.valueOf("{f} " + example.path("question").asText("{format}"));
                String study = "{kind: custom, factors: {f: [a, b]}, reasks: 0, message: %s, answer: %s}"
                        .formatted(message, answer);
                yield trial(study, reply)
                        .map(trial -> answer.has("options")
                                ? chosen(trial)
                                : whole(trial.measures().values().iterator().next()));
            }
        };
    }

    private static Optional<String> sheet(JsonNode answer, String reply) {
        List<String> items = answer.get("items").isArray()
                ? answer.get("items").valueStream().map(JsonNode::asText).toList()
                : IntStream.range(0, answer.get("items").asInt())
                        .mapToObj(item -> "Topic" + (char) ('a' + item))
                        .toList();
        RatingSheet sheet = new RatingSheet(
                items, answer.get("min").asInt(), answer.get("max").asInt());
        return sheet.read(InlineReasoning.remove(reply)) instanceof Reading.Value<List<Integer>> read
                ? Optional.of(Json.MAPPER.valueToTree(read.value()).toString())
                : Optional.empty();
    }

    private static Optional<Trial> trial(String study, String reply) {
        return Optional.of(Lab.run(LAB.design(study), 0, prompt -> reply))
                .filter(trial -> !trial.measures().isEmpty());
    }

    private static String chosen(Trial trial) {
        return trial.measures().entrySet().stream()
                .filter(option -> option.getValue() == 1)
                .map(option -> option.getKey().replace("answer.", ""))
                .collect(Collectors.joining("+", "\"", "\""));
    }

    private static String whole(double number) {
        return number == Math.rint(number) ? String.valueOf((long) number) : String.valueOf(number);
    }
}
