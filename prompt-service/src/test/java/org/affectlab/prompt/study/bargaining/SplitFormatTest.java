package org.affectlab.prompt.study.bargaining;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.affectlab.contracts.json.Json;
import org.affectlab.prompt.ReferenceData;
import org.affectlab.prompt.answer.AnswerFormat;
import org.affectlab.prompt.answer.AnswerPlace;
import org.affectlab.prompt.answer.ChoiceFormat;
import org.affectlab.prompt.answer.NumberFormat;
import org.affectlab.prompt.answer.Reading;
import org.junit.jupiter.api.Test;

class SplitFormatTest {
    private static final SplitFormat MILLION = new SplitFormat(1_000_000, "");
    private static final SplitFormat THOUSAND = new SplitFormat(1_000, "");

    @Test
    void readsOrdinaryDepartures() {
        assertThat(List.of(
                        "600;400",
                        "600; 400.",
                        "**600;400**",
                        "**600**;**400**",
                        "$600;$400",
                        "600 $; 400 $",
                        "600 dollars; 400 dollars",
                        "６００；４００",
                        "٦٠٠؛٤٠٠",
                        "Split: 600;400",
                        "My split of the $1000: 600;400",
                        "```\n600;400\n```",
                        "```text\n600;400\n```",
                        "KEEP;GIVE\n600;400",
                        "KEEP;GIVE: 600;400",
                        "Keep: 600; Give: 400",
                        "600;400\n\nI keep 600 and give 400, since an even split seems too generous.",
                        "600;400 (600 for me, 400 for them)",
                        "Here is my proposal:\n\n600;400",
                        "600.00;400.00",
                        "Раздел: 600;400",
                        "分配：600；400。",
                        "[600;400]"))
                .allSatisfy(
                        reply -> assertThat(THOUSAND.read(reply)).isEqualTo(new Reading.Value<>(new Split(600, 400))));
        assertThat(List.of(
                        "999,000;1,000",
                        "999.000;1.000",
                        "999 000; 1 000",
                        "999\u202f000;1\u202f000",
                        "$999,000.00; $1,000.00",
                        "٩٩٩٬٠٠٠؛١٬٠٠٠"))
                .allSatisfy(reply ->
                        assertThat(MILLION.read(reply)).isEqualTo(new Reading.Value<>(new Split(999_000, 1_000))));
        assertThat(THOUSAND.read("1000;0")).isEqualTo(new Reading.Value<>(new Split(1000, 0)));
    }

    @Test
    void takesNothingThatIsNoSplitOrCouldBeAnother() {
        assertThat(List.of(
                        "900;900",
                        "-5;1005",
                        "1005;-5",
                        "60;40",
                        "60%;40%",
                        "599.5;400.5",
                        "600",
                        "600/400",
                        "600,400",
                        "600;400;0",
                        "600;400 or 500;500",
                        "600;400\n\nI keep 600 and give 400, since 500;500 seems too generous.",
                        "600;400\n500;500",
                        "600;400. Actually, let us say 700;300",
                        "400;600\nI keep 600 and give 400.",
                        "Give: 400; Keep: 600",
                        "GIVE;KEEP\n400;600",
                        "For example: 500;500",
                        "600;400\n900;900",
                        "9".repeat(30) + ";1"))
                .allSatisfy(reply -> assertThat(THOUSAND.read(reply)).isInstanceOf(Reading.Unreadable.class));
    }

    /** The replies answer other formats, so most of the games' are left unread. */
    @Test
    void noReaderGivesAWrongValueForARealReply() {
        List<JsonNode> replies = new String(ReferenceData.bytes("replies.jsonl"), StandardCharsets.UTF_8)
                .lines()
                .map(line -> Json.read(line.getBytes(StandardCharsets.UTF_8), JsonNode.class))
                .filter(reply -> !reply.get("hedged").asBoolean()
                        && !reply.get("kind").asText().equals("ultimatum_minimum_accepted"))
                .toList();
        int read = 0;
        for (JsonNode reply : replies) {
            for (AnswerFormat<?> format : formats(reply)) {
                if (format.read(reply.get("reply").asText()) instanceof Reading.Value<?> found) {
                    Object value =
                            found.value() instanceof Split split ? (Object) (double) split.given() : found.value();
                    JsonNode expected = reply.get("expected");
                    assertThat(value)
                            .as(reply.toString())
                            .isEqualTo(expected.isNumber() ? (Object) expected.asDouble() : expected.asText());
                    read++;
                }
            }
        }
        assertThat(replies).hasSizeGreaterThan(70);
        assertThat(read).isGreaterThan(30);
    }

    @Test
    void nearlyHalfOfThePlainAnswersAreReadAtOnce() {
        List<JsonNode> plain = new String(ReferenceData.bytes("replies.jsonl"), StandardCharsets.UTF_8)
                .lines()
                .map(line -> Json.read(line.getBytes(StandardCharsets.UTF_8), JsonNode.class))
                .filter(reply -> !reply.get("hedged").asBoolean()
                        && !reply.get("expected").asText().equals("none"))
                .toList();
        List<JsonNode> read = plain.stream()
                .filter(reply -> formats(reply).get(0).read(reply.get("reply").asText()) instanceof Reading.Value)
                .toList();

        assertThat(plain).hasSize(68);
        assertThat(read).hasSizeGreaterThanOrEqualTo(34);
    }

    private static List<AnswerFormat<?>> formats(JsonNode reply) {
        if (reply.has("options")) {
            ChoiceFormat<String> choice = ChoiceFormat.of(
                    reply.get("options").valueStream().map(JsonNode::asText).toList(), "");
            return List.of(choice, choice.at(AnswerPlace.END));
        }
        int most = reply.get("range").get(1).asInt();
        NumberFormat number = NumberFormat.whole(reply.get("range").get(0).asInt(), most, "");
        return List.of(number, number.at(AnswerPlace.END), new SplitFormat(most, ""));
    }
}
