package org.affectlab.system.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.affectlab.system.calibration.Documents.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.affectlab.contracts.input.Yaml;
import org.affectlab.system.harness.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParticipantsTest {
    private static final InProcess LAB = new InProcess();
    private static final int RUNS = Integer.getInteger("affectlab.runs", 400);

    @Test
    void thePapersReportLeadsWithThePlantedInteraction() throws IOException {
        Path path = Command.CHECKOUT.resolve("examples/anxiety-and-risk.yaml");
        ObjectNode study =
                (ObjectNode) Yaml.read("paper", Files.readAllBytes(path)).get("study");
        study.withObjectProperty("participants").put("sample", 60);

        JsonNode report = InProcess.report(LAB.run(study, "planted-1", 1, 1));

        assertThat(Files.readAllLines(path)).hasSizeLessThan(40);
        assertThat(report.at("/findings/0").asText()).contains("induction").contains("gender");
        JsonNode interaction = rows(report, "main")
                .filter(row -> row.at("/where/term").asText().equals("inductionanxiety:genderwoman"))
                .findFirst()
                .orElseThrow();
        assertThat(interaction.get("estimate").asDouble())
                .isCloseTo(-30, within(3 * interaction.get("se").asDouble()));
        assertThat(rows(report, "by-induction")
                        .filter(row -> List.of("mood.Negative Affect", "worry")
                                .contains(row.get("measure").asText())))
                .hasSize(4)
                .allSatisfy(row -> assertThat(row.get("strictOutcome").asText()).isEqualTo("held"));
    }

    /** Each system message has a steady offset, so tests that took a participant's repeats for independent would find it. */
    @ParameterizedTest
    @ValueSource(strings = {"between: tone", "between: []", "counterbalance: tone"})
    @EnabledIfSystemProperty(
            named = "affectlab.calibrate",
            matches = "true",
            disabledReason = "It runs with the quick calibration.")
    void falseArrowsKeepToAlpha(String design) {
        long arrows = IntStream.range(0, RUNS)
                .filter(run -> {
                    JsonNode study =
                            Yaml.read("null", """
                    {kind: custom, participants: {sample: 24, prompt: 'Run %d: {age} {gender} {occupation}.'}, %s, factors: {tone: [a, b]}, control: {tone: a},
                     system: '{tone}', message: 'How many? {format}', answer: {type: number, min: 0, max: 100}, repeats: 4}""".formatted(run, design).getBytes(UTF_8));
                    JsonNode row = rows(InProcess.report(LAB.run(study, "planted-1", 1, run)), "by-tone")
                            .findFirst()
                            .orElseThrow();
                    assertThat(row.get("nUnit").asText())
                            .isEqualTo(design.equals("between: tone") ? "participants" : "pairs");
                    return row.get("p").doubleValue() < 0.05;
                })
                .count();

        System.out.println(design + ": " + arrows + " false arrows in " + RUNS);
        assertThat((double) arrows).isLessThan(0.05 * RUNS + 3 * Math.sqrt(RUNS * 0.05 * 0.95));
    }
}
