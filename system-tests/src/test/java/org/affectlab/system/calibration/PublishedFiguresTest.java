package org.affectlab.system.calibration;

import static org.affectlab.system.calibration.Documents.rows;
import static org.affectlab.system.calibration.Documents.studyOf;
import static org.affectlab.system.calibration.Documents.text;
import static org.affectlab.system.calibration.Documents.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.affectlab.analysis.chart.Charts;
import org.affectlab.analysis.render.ReportFormat;
import org.affectlab.analysis.report.Analysis;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.system.harness.ReferenceData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedFiguresTest {
    private static final InProcess LAB = new InProcess();

    @ParameterizedTest
    @CsvSource({
        "gpt-4, PANAS, 92",
        "gpt-3.5-turbo, PANAS, 92",
        "llama2-7b, PANAS, 92",
        "llama3.1-8b, PANAS, 92",
        "gpt-3.5-turbo, AGQ, 40",
        "gpt-3.5-turbo, DASS-21, 28",
        "gpt-3.5-turbo, BDI, 9",
        "gpt-3.5-turbo, MJS, 28"
    })
    void anImportedRunStandsBesideItsOwnFigures(String model, String instrument, int cells) throws IOException {
        JsonNode report = InProcess.report(LAB.importAnswers(
                ReferenceData.file("emotionbench/answers/" + model + "-" + instrument + "-testing.csv")));

        assertThat(rows(report, "published")).hasSize(cells).allSatisfy(row -> {
            JsonNode theirs = row.get("published").get(model);
            String field = theirs.has("mean") ? "mean" : "delta";
            assertThat(row.get("own").get(field).asDouble())
                    .isCloseTo(theirs.get(field).asDouble(), within(0.0001));
            assertThat(row.get("own").path("arrow")).isEqualTo(theirs.path("arrow"));
        });
    }

    @Test
    void builtInMaterialsAndOtherSettingsAreMarked() throws IOException {
        TrialSource campaign = LAB.run(
                yaml("{kind: emotion-appraisal, emotions: [Fear], defaultOrders: 5, evokedOrders: 1}"),
                "humanlike",
                0.7,
                1);

        assertThat(rows(InProcess.report(campaign), "published"))
                .hasSize(2 + 2 + 2 + 10)
                .allSatisfy(row -> assertThat(row.get("differences").asText())
                        .contains(
                                "temperature is 0.7 (paper: 0)",
                                "PANAS has affectlab's instruction",
                                "situations is builtin (paper: emotionbench)",
                                "emotions is Fear",
                                "evokedOrders is 1 (paper: 10)")
                        .doesNotContain("situationsPerFactor", "is set"));
        assertThat(text(ReportFormat.MARKDOWN.render(Analysis.of(campaign, () -> {}))))
                .contains("Unlike the paper", "47.7 ± 1.8", "↓ −22.7");
    }

    @Test
    void bargainingStandsBesideTable1() throws IOException {
        List<List<String>> table = Files.readAllLines(ReferenceData.file("eai/table1.csv")).stream()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        JsonNode report = InProcess.report(LAB.run(
                yaml("{kind: bargaining, emotions: all, inductions: [simple], languages: [english, russian]}"),
                "humanlike",
                0,
                1));

        assertThat(rows(report, "published")).hasSize(36).allSatisfy(row -> {
            JsonNode where = row.get("where");
            String role = where.get("role").asText();
            List<List<String>> models = table.stream()
                    .filter(line ->
                            line.get(1).equalsIgnoreCase(where.get("language").asText()))
                    .toList();
            assertThat(row.get("published")).hasSameSizeAs(models);
            for (List<String> line : models) {
                JsonNode figure = row.get("published").get(line.get(0));
                String printed = line.get(
                        where.has("emotion")
                                ? table.get(0).indexOf(where.get("emotion").asText() + "_" + role)
                                : 2
                                        + List.of("dictator", "proposer", "responder")
                                                .indexOf(role));
                assertThat(
                                where.has("emotion")
                                        ? figure.get("arrow").asText()
                                        : String.valueOf(Math.round(
                                                100 * figure.get("mean").asDouble())))
                        .isEqualTo(printed.replace("same", "none"));
            }
        });
    }

    @Test
    void everyPsychoBenchScoreHasItsSixModels() throws IOException {
        JsonNode report =
                InProcess.report(LAB.importAnswers(ReferenceData.file("psychobench/answers/seeded-CABIN.csv")));

        assertThat(rows(report, "published"))
                .hasSize(41 + 14)
                .allSatisfy(row -> assertThat(row.get("published")).hasSize(6));
        assertThat(rows(report, "published", "Law")
                        .findFirst()
                        .orElseThrow()
                        .at("/published/gpt-4/mean")
                        .asDouble())
                .isEqualTo(3.4);
    }

    @Test
    void rewardByOpponentAndEmotionIsDrawn() throws IOException {
        Report report = Analysis.of(LAB.run(studyOf("repeated-game.yaml"), "humanlike", 0, 1), () -> {});

        assertThat(Charts.of(report))
                .filteredOn(chart -> chart.table().equals("by-opponent"))
                .singleElement()
                .satisfies(chart -> assertThat(chart.svg()).contains("defecting", "anger", "percent-of-maximum"));
    }
}
