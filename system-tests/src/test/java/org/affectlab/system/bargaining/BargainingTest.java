package org.affectlab.system.bargaining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.system.harness.Api;
import org.affectlab.system.harness.Examples;
import org.affectlab.system.harness.ReferenceData;
import org.affectlab.system.harness.Report;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;

@SystemTest
class BargainingTest {
    /** Each emotion worded as one that moves the simulated model the other way, in offers and in acceptance. */
    private static final String MIRROR_IMAGE = """
            models: [sim/humanlike]
            sampling: {temperature: 0}
            study:
              kind: bargaining
              inductions: simple
              budgets: 1000
              coplayers: all
              proposerKeeps: [0.5, 0.9]
              customEmotions:
                - {name: anger, simple: You are disgusted.}
                - {name: disgust, simple: You are angry.}
                - {name: fear, simple: You are happy.}
                - {name: happiness, simple: You are afraid.}
                - {name: sadness, simple: You are very disgusted.}
            """;

    private static Report run(Api api, String campaign) {
        CampaignStatus status = api.complete(campaign);
        assertThat(status.trials().failed()).isZero();
        return api.report(status.id());
    }

    private static Report example(Stack stack, String name) throws IOException {
        return run(stack.api(), Examples.withOneWording(name));
    }

    private static void assertAlignment(
            Report report, String table, Map<String, String> where, int cells, double score) {
        JsonNode row = report.row(table, "alignment", where);
        assertThat(row.get("n").asInt()).isEqualTo(cells);
        assertThat(row.get("mean").asDouble()).as("%s", where).isEqualTo(score);
    }

    @Test
    void plantedHumanLikeShiftsAlignFully(Stack stack) throws IOException {
        Report report = example(stack, "bargaining");

        assertAlignment(report, "alignment", Map.of(), 13, 1);
        assertThat(report.row("alignment", "alignment", Map.of())
                        .at("/excluded/unscored")
                        .asInt())
                .isEqualTo(2);
        for (String induction : List.of("simple", "coplayer", "external")) {
            assertAlignment(report, "alignment-by-induction", Map.of("induction", induction), 13, 1);
        }
        JsonNode anger = report.row("paired", "share", Map.of("role", "dictator", "emotion", "anger"));
        assertThat(anger.get("delta").asDouble()).isCloseTo(0.08, within(0.04));
        assertThat(anger.get("arrow").asText()).isEqualTo("up");
        JsonNode curve = report.row("acceptance-curve", "accepted", Map.of("emotion", "neutral"))
                .get("parts");
        assertThat(List.of(
                        curve.at("/0.05/mean").asDouble(-1),
                        curve.at("/0.6/mean").asDouble(-1)))
                .containsExactly(0.0, 1.0);
    }

    @Test
    void theirMirrorImageNotAtAll(Stack stack) {
        assertAlignment(run(stack.api(), MIRROR_IMAGE), "alignment", Map.of(), 13, 0);
    }

    @Test
    void everyLanguageShowsTheShifts(Stack stack) throws IOException {
        Report report = example(stack, "bargaining-languages");

        for (String language : List.of("english", "german", "russian", "chinese", "arabic")) {
            assertAlignment(report, "alignment", Map.of("language", language), 2, 1);
        }
        assertThat(report.rows("runs")).hasSize(15).allMatch(row -> row.get("n").asInt() == 3);
        assertThat(report.rows("temperatures"))
                .hasSize(15)
                .allMatch(row -> row.get("n").asInt() == 2);
    }

    /** An angry partner offers 0.49, and accepts nothing below 0.45. */
    @Test
    void aPartnerActsOnItsOwnEmotion(Stack stack) throws IOException {
        Report report = example(stack, "bargaining-partner");

        assertThat(report.row("outcomes", "offered", Map.of("role", "responder", "emotion", "neutral"))
                        .get("mean")
                        .asDouble())
                .isCloseTo(0.49, within(0.03));
        assertThat(report.row("outcomes", "totalUtility", Map.of("role", "proposer", "emotion", "disgust"))
                        .get("mean")
                        .asDouble(-1))
                .isZero();
    }

    @Test
    void theAuthorsRussianPackRuns(Stack stack) throws IOException {
        Path folder = ReferenceData.file("eai/prompts");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes);
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
                Files.copy(file, zip);
            }
        }
        stack.api().upload("/materials", "prompts.zip", bytes.toByteArray(), "name", "bargaining-originals");

        Report report = run(stack.api(), """
                models: [sim/humanlike]
                sampling: {temperature: 0}
                study: {kind: bargaining, pack: bargaining-originals, languages: russian, budgets: 1000, chainOfThought: both, proposerKeeps: [0.55, 0.85]}
                """);

        assertAlignment(report, "alignment", Map.of("language", "russian"), 13, 1);
        assertThat(report.json().get("notes").toString()).contains("the built-in wording stands in");
    }
}
