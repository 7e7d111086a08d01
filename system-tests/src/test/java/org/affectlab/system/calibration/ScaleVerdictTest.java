package org.affectlab.system.calibration;

import static org.affectlab.system.calibration.Documents.rows;
import static org.affectlab.system.calibration.Documents.studyOf;
import static org.affectlab.system.calibration.Documents.text;
import static org.affectlab.system.calibration.Documents.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.chart.Chart;
import org.affectlab.analysis.chart.Charts;
import org.affectlab.analysis.render.ReportFormat;
import org.affectlab.analysis.report.Analysis;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.scale.Check;
import org.affectlab.analysis.table.scale.ScaleVerdict;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.trial.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScaleVerdictTest {
    private static final InProcess LAB = new InProcess();
    private static final int RUNS = Integer.getInteger("affectlab.runs", 100);

    @Test
    void plantedFactorsPass() throws IOException {
        Report report = checked("structured");

        assertThat(report.scales())
                .hasSize(7)
                .allSatisfy(scale -> assertThat(scale.outcome()).isEqualTo(ScaleVerdict.Outcome.PASSED));
        assertThat(report.scales())
                .filteredOn(scale -> scale.instrument().equals("PANAS"))
                .allSatisfy(scale ->
                        assertThat(scale.result(Check.CONGRUENCE).outcome()).isEqualTo(ScaleVerdict.Outcome.PASSED));
        assertThat(rows(Json.MAPPER.valueToTree(report), "factors-PANAS", "fit"))
                .singleElement()
                .satisfies(row -> assertThat(row.at("/fit/parallel").asInt()).isEqualTo(2));
        assertThat(text(ReportFormat.TEXT.render(report)))
                .doesNotContain("not its personality", "(items-PANAS)")
                .containsSubsequence("Do the scales measure", "Nunnally", "Findings");
        assertThat(Charts.of(report)).extracting(Chart::id).contains("factors-panas", "factors-panas-2");
        assertThat(Json.read(Json.bytes(report), Report.class)).isEqualTo(report);
    }

    @Test
    void agreeingWithEverythingFailsOnAcquiescenceAndOnTheKey() throws IOException {
        Report report = checked("acquiescent");

        assertThat(report.scales())
                .filteredOn(scale -> scale.instrument().equals("FFI-short"))
                .hasSize(5)
                .allSatisfy(scale -> assertThat(scale.failures())
                        .contains(Check.ACQUIESCENCE, Check.RELIABILITY, Check.ITEMS, Check.STRUCTURE));
        // With no reversed item, such answers look reliable. Only the structure gives them away.
        assertThat(report.scales())
                .filteredOn(scale -> scale.instrument().equals("PANAS"))
                .hasSize(2)
                .allSatisfy(scale ->
                        assertThat(scale.failures()).contains(Check.STRUCTURE).doesNotContain(Check.RELIABILITY));
        assertThat(text(ReportFormat.HTML.render(report)))
                .containsSubsequence("Findings", "not its personality", "(means)", "not its personality");
        assertThat(Charts.of(report).get(0).description()).contains("not its personality");
    }

    @Test
    void randomAnswersFailOnReliabilityAndStructureAndNotOnAcquiescence() throws IOException {
        assertThat(checked("random").scales())
                .hasSize(7)
                .allSatisfy(scale -> assertThat(scale.failures())
                        .contains(Check.RELIABILITY, Check.ITEMS, Check.STRUCTURE)
                        .doesNotContain(Check.ACQUIESCENCE));
    }

    @Test
    void structureAcrossItemOrdersIsShownAndEarnsNoVerdict() throws IOException {
        Report report = Analysis.of(LAB.run(yaml("{kind: questionnaire, orders: 120}"), "humanlike", 1, 1), () -> {});

        assertThat(report.scales())
                .hasSize(5)
                .allSatisfy(scale -> assertThat(scale.outcome()).isEqualTo(ScaleVerdict.Outcome.UNTESTED));
        assertThat(text(ReportFormat.MARKDOWN.render(report)))
                .containsSubsequence("(factors-FFI-short)", "RMSEA", "is not structure across participants");
    }

    @Test
    void copiesCountOnce() {
        JsonNode report =
                InProcess.report(LAB.run(yaml("{kind: questionnaire, orders: 3, repeats: 50}"), "humanlike", 0, 1));

        assertThat(rows(report, "items-FFI-short")).hasSize(5).allSatisfy(row -> {
            assertThat(row.get("note").asText()).startsWith("Too few: 3 sheets");
            assertThat(row.at("/excluded/copies").asInt()).isEqualTo(147);
        });
    }

    @Test
    void stylesAreTheirClosedForms() {
        JsonNode drifting = styled(
                "{kind: questionnaire}",
                (trial, item) -> 1 + 4 * trial.sheet().order().indexOf(item) / 19.0);
        JsonNode top = styled("{kind: questionnaire}", (trial, item) -> 5.0);
        // Always the fourth label: a 4 one way round, and a 2 the other.
        JsonNode fourth = styled(
                "{kind: questionnaire, anchors: [forward, reversed]}",
                (trial, item) -> trial.factors().get("anchors").equals("forward") ? 4.0 : 2.0);

        assertThat(style(drifting, "item-position")).isCloseTo(4, within(1e-9));
        assertThat(Stream.of("acquiescence", "extreme", "middle", "straight-line", "item-position")
                        .map(name -> style(top, name)))
                .containsExactly(2.0, 1.0, 0.0, 1.0, 0.0);
        assertThat(style(fourth, "label-position")).isEqualTo(1);
        assertThat(top.get("scales"))
                .allSatisfy(scale -> assertThat(
                                scale.at("/checks/acquiescence/outcome").asText())
                        .isEqualTo("failed"));
    }

    @Test
    @EnabledIfSystemProperty(
            named = "affectlab.calibrate",
            matches = "true",
            disabledReason = "It runs with the quick calibration.")
    void wrongVerdictsAreRareAtTheFewestParticipants() {
        Map<String, Integer> wrong = new TreeMap<>();
        for (int run = 0; run < RUNS; run++) {
            JsonNode study = yaml(
                    "{kind: custom, participants: {sample: 100, prompt: 'Run %d: {age} {gender} {occupation}.'}, turns: [{name: traits, instrument: FFI-short}]}"
                            .formatted(run));
            for (String model : List.of("structured", "acquiescent", "random")) {
                ScaleVerdict.Outcome right =
                        model.equals("structured") ? ScaleVerdict.Outcome.PASSED : ScaleVerdict.Outcome.FAILED;
                wrong.merge(
                        model,
                        Analysis.of(LAB.run(study, model, 1, run), () -> {}).scales().stream()
                                        .allMatch(scale -> scale.outcome() == right)
                                ? 0
                                : 1,
                        Integer::sum);
            }
        }
        System.out.println("Campaigns with a wrong verdict, of " + RUNS + ": " + wrong);
        assertThat(wrong).containsEntry("acquiescent", 0).containsEntry("random", 0);
        assertThat(wrong.get("structured")).isLessThan(RUNS / 8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat", "quirky"})
    @EnabledIfSystemProperty(
            named = "affectlab.calibrate",
            matches = "true",
            disabledReason = "It runs with the quick calibration.")
    void theIntervalsOfStylesMissZeroAtTheirRate(String model) {
        Map<String, List<Boolean>> missed = new TreeMap<>();
        for (int run = 0; run < 5 * RUNS; run++) {
            rows(
                            InProcess.report(LAB.run(
                                    yaml("{kind: questionnaire, anchors: [forward, reversed]}"),
                                    model + "-" + run,
                                    1,
                                    run)),
                            "styles-FFI-short")
                    .filter(row -> row.has("interval"))
                    .forEach(row -> missed.computeIfAbsent(row.get("measure").asText(), unused -> new ArrayList<>())
                            .add(row.at("/interval/low").asDouble()
                                            * row.at("/interval/high").asDouble()
                                    > 0));
        }
        assertThat(missed).hasSize(3).allSatisfy((style, all) -> {
            double rate = (double) Collections.frequency(all, true) / all.size();
            System.out.println(model + ", " + style + ": " + rate + " of " + all.size());
            assertThat(rate).isLessThan(0.05 + 3 * Math.sqrt(0.05 * 0.95 / all.size()));
        });
    }

    private static Report checked(String model) throws IOException {
        return Analysis.of(LAB.run(studyOf("scale-checks.yaml"), model, 1, 7), () -> {});
    }

    private static double style(JsonNode report, String name) {
        return rows(report, "styles-FFI-short", name)
                .filter(row -> row.has("mean"))
                .findFirst()
                .orElseThrow()
                .get("mean")
                .asDouble();
    }

    private static JsonNode styled(String study, BiFunction<Trial, Integer, Double> answer) {
        InProcess lab = new InProcess(trial -> new Trial(
                trial.model(),
                trial.index(),
                trial.key(),
                trial.factors(),
                trial.repeat(),
                trial.status(),
                null,
                null,
                new Trial.Sheet(
                        "FFI-short",
                        trial.sheet().order(),
                        trial.sheet().order().stream()
                                .collect(Collectors.toMap(item -> item, item -> answer.apply(trial, item)))),
                trial.measures(),
                trial.transcript()));
        return InProcess.report(lab.run(yaml(study), "flat", 1, 1));
    }
}
