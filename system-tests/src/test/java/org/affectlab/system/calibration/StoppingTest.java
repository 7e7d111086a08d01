package org.affectlab.system.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.trial.Digest;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.input.Yaml;
import org.affectlab.contracts.plan.Stopping;
import org.affectlab.system.harness.ReferenceData;
import org.affectlab.system.harness.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Early stopping, through the real analysis. Its figures in the docs are printed here. */
class StoppingTest {
    private static final int RUNS = Integer.getInteger("affectlab.runs", 20);
    private static final Stopping FIVE_LOOKS = new Stopping(5, null);
    private static final Stopping OVER_ORDERS = new Stopping(5, "order");
    private static final InProcess LAB = new InProcess();

    private static final String APPRAISAL =
            "{kind: emotion-appraisal, alpha: 0.05, emotions: [Fear], situationsPerFactor: 5, defaultOrders: 20, evokedOrders: 10}";

    private static final String WORDED = """
            {kind: custom, factors: {tone: {plain: [Say, Tell me, State, Give me], kind: [Please say, Do tell me, Kindly state, Please give me]},
             topic: [apples, pears, plums]}, control: {tone: plain}, splitBy: topic, repeats: 10,
             message: '{tone} how many {topic} you want. {format}', answer: ANSWER}""";

    @Test
    void thePublishedRunsKeepTheirArrowsOnFarFewerCalls() throws IOException {
        long trials = 0;
        long skipped = 0;
        List<String> full = new ArrayList<>();
        List<String> early = new ArrayList<>();
        for (String model : List.of("gpt-4", "gpt-3.5-turbo", "llama2-7b", "llama3.1-8b")) {
            TrialSource answers =
                    LAB.importAnswers(ReferenceData.file("emotionbench/answers/" + model + "-PANAS-testing.csv"));
            JsonNode stopped = InProcess.report(InProcess.stoppedEarly(answers, FIVE_LOOKS));
            rows(InProcess.report(answers), "by-factor")
                    .forEach(row -> full.add(row.get("arrow").asText()));
            rows(stopped, "by-factor").forEach(row -> early.add(row.get("arrow").asText()));
            trials += stopped.at("/trials/total").asLong();
            skipped += stopped.at("/trials/byStatus/skipped").asLong();
        }

        long alike = IntStream.range(0, full.size())
                .filter(row -> full.get(row).equals(early.get(row)))
                .count();
        System.out.printf(
                "%d of %d factor rows alike, from %d of %d calls%n", alike, full.size(), trials - skipped, trials);
        assertThat(full).hasSize(288);
        // The figures in docs/reference/stopping.md, which fall short of the aim stated there.
        assertThat(alike).isGreaterThanOrEqualTo(284);
        assertThat(trials - skipped).isLessThanOrEqualTo(4823);
    }

    @Test
    void aPooledRowHasAsManyTrialsOfEachConditionAndTheReportIsWhole() {
        TrialSource stopped = InProcess.stoppedEarly(LAB.run(study(APPRAISAL), "humanlike", 1, 1), OVER_ORDERS);
        JsonNode report = InProcess.report(stopped);
        List<Integer> looks = rows(report, "by-factor")
                .map(row -> row.at("/stop/look").asInt())
                .toList();
        int common = Collections.min(looks);
        double[] pooled = stopped.digests("sim/humanlike")
                .map(Digest::trial)
                .filter(trial -> trial.factors().get("condition").equals("evoked")
                        && Integer.parseInt(trial.factors().get("order")) % 5 < common)
                .mapToDouble(trial -> trial.measures().get("Negative Affect"))
                .toArray();

        assertThat(Set.copyOf(looks))
                .as("the conditions stop at different looks")
                .hasSizeGreaterThan(1);
        assertThat(pooled).hasSize(looks.size() / 2 * 5 * 2 * common);
        for (String table : List.of("overall", "evoked")) {
            JsonNode row = new Report(report).row(table, "Negative Affect", Map.of());
            assertThat(row.get("n").asInt()).isEqualTo(pooled.length);
            assertThat(row.get("mean").asDouble())
                    .isCloseTo(Arrays.stream(pooled).average().orElseThrow(), within(1e-9));
        }
        assertThat(rows(report, "by-factor"))
                .allSatisfy(row -> assertThat(row.get("p").asDouble())
                        .isGreaterThan(row.at("/stop/nominalP").asDouble()));
        JsonNode overall = new Report(report).row("overall", "Negative Affect", Map.of());
        assertThat(overall.at("/strict/interval/high").asDouble())
                .isLessThan(overall.at("/interval/high").asDouble());
        assertThat(report.get("findings").toString())
                .as("the repeated interval")
                .contains(String.format(
                        Locale.ROOT, " to +%.1f)", overall.at("/interval/high").asDouble()));
        assertThat(new Report(report)
                        .row("evoked", "Negative Affect", Map.of())
                        .get("cronbachAlpha")
                        .isNull())
                .isTrue();
        assertThat(report.get("partial").asBoolean()).isFalse();
        assertThat(report.get("warnings").toString())
                .contains("STOPPED EARLY", "too large")
                .doesNotContain("MISSING", "UNEVEN");
        assertThat(report.get("findings").toString()).contains("Every finished trial gave an answer");
        assertThatThrownBy(() -> InProcess.uncorrectedComparison(stopped, stopped))
                .hasMessageContaining("has early stopping");
    }

    @Test
    void sharesCountOnlyTheLooksThatTheirRowUses() {
        JsonNode report = InProcess.report(InProcess.stoppedEarly(
                LAB.run(study(WORDED.replace("ANSWER", "{type: choice, options: [few, many]}")), "flat", 1, 1),
                FIVE_LOOKS));
        Map<JsonNode, Double> totals = new HashMap<>();
        report.get("tables")
                .valueStream()
                .filter(table -> table.get("kind").asText().equals("shares"))
                .flatMap(table -> table.get("rows").valueStream())
                .forEach(row -> totals.merge(row.get("where"), row.get("share").asDouble(), Double::sum));

        assertThat(report.at("/trials/byStatus/skipped").asInt()).isPositive();
        assertThat(totals.values())
                .isNotEmpty()
                .allSatisfy(total -> assertThat(total).isCloseTo(1, within(1e-12)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "kind: custom, message: A, answer: {type: number, min: 0, max: 9}, repeats: 4 | needs a comparison with a control",
                "kind: emotion-appraisal, evokedOrders: 3 | is run 3 times",
                "kind: custom, factors: {f: [a, b]}, control: {f: a}, message: '{f}', answer: {type: number, min: 0, max: 9}, repeats: 4, after: [{name: j, judge: [sim/flat, sim/quirky], message: '{answer}', answer: {type: scale, min: 1, max: 3}}] | would not account for the looks"
            })
    void aDesignToWhichItDoesNotApplyIsRefused(String settings, String reason) {
        assertThatThrownBy(() -> LAB.design(study("{" + settings + ", analysis: {stopping: {looks: 2}}}"), 1))
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({"appraisal, flat", "appraisal, quirky", "wordings, flat", "wordings, quirky"})
    @EnabledIfSystemProperty(
            named = "affectlab.calibrate",
            matches = "true",
            disabledReason = "It runs with the quick calibration.")
    void falseArrowsKeepToAlpha(String design, String model) {
        boolean appraisal = design.equals("appraisal");
        JsonNode study = study(appraisal ? APPRAISAL : WORDED.replace("ANSWER", "{type: number, min: 0, max: 100}"));
        List<JsonNode> reports = IntStream.range(0, RUNS)
                .mapToObj(run -> InProcess.report(InProcess.stoppedEarly(
                        LAB.run(study, model + "-" + (run + 1), 1, run), appraisal ? OVER_ORDERS : FIVE_LOOKS)))
                .toList();

        for (String table : appraisal ? List.of("by-factor", "overall") : List.of("by-tone")) {
            List<JsonNode> rows =
                    reports.stream().flatMap(report -> rows(report, table)).toList();
            long first = rows.stream()
                    .filter(row -> !row.get("arrow").asText().equals("none"))
                    .count();
            long strict = rows.stream()
                    .filter(row -> !row.at("/strict/arrow").asText("none").equals("none"))
                    .count();
            System.out.printf(
                    "%s, %s, %s: %d arrows and %d strict ones in %d rows%n",
                    design, table, model, first, strict, rows.size());

            // The rows of one run share their control, and so err together.
            double most = rows.size() * (0.05 + 3 * Math.sqrt(0.05 * 0.95 / RUNS));
            assertThat(rows).hasSizeGreaterThanOrEqualTo(RUNS);
            assertThat((double) strict).isLessThan(most);
            if (model.equals("flat")) {
                assertThat((double) first).isLessThan(most);
            }
        }
    }

    private static JsonNode study(String yaml) {
        return Yaml.read("study", yaml.getBytes(UTF_8));
    }

    private static Stream<JsonNode> rows(JsonNode report, String table) {
        return new Report(report).rows(table).stream();
    }
}
