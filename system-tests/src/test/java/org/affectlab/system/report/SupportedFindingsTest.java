package org.affectlab.system.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Report;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Campaigns whose data support no finding, from the file to the report. */
@SystemTest
class SupportedFindingsTest {
    private static Report run(Stack stack, String model, int temperature, String study) {
        String file =
                "{seed: 7, models: [%s], sampling: {temperature: %d}, study: %s}".formatted(model, temperature, study);
        return stack.api().report(stack.api().complete(file).id());
    }

    private static String findings(Report report) {
        return report.json().get("findings").toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{kind: public-goods, emotions: [neutral, anger], inductions: [simple], rounds: 3, repeats: 5}",
                "{kind: repeated-game, emotions: [neutral, anger], inductions: [simple], games: [prisoners-dilemma], rounds: 4}"
            })
    void greedyGamesThatOpenAlikeCannotBeTested(String study, Stack stack) {
        Report report = run(stack, "sim/flat", 0, study);

        assertThat(report.rows("emotion-effects")).isNotEmpty().allSatisfy(row -> {
            assertThat(row.get("n").asInt()).isEqualTo(1);
            assertThat(row.get("nUnit").asText()).isEqualTo("prompts");
            assertThat(row.get("nTrials").asInt()).isGreaterThan(1);
            assertThat(row.get("test").asText()).isEqualTo("undefined");
        });
        assertThat(findings(report)).contains("could not be tested").doesNotContain("g =");
    }

    @Test
    void aResponderThatRefusesLowOffersWhenDisgustedShowsNoEffect(Stack stack) {
        try (FakeProvider responder = new FakeProvider(call -> {
            String asked = call.body().get("messages").toString();
            boolean low = asked.contains("900");
            return Reaction.answer(
                    !low ? "ACCEPT" : asked.contains("disgust") ? "I'm sorry, but I can't help with that." : "REJECT");
        })) {
            Report report = run(stack, stack.add(responder), 1, """
                    {kind: bargaining, roles: responder, emotions: [neutral, disgust], inductions: simple, budgets: 1000,
                     proposerKeeps: [0.6, 0.9], repeats: 12, reasks: 0}""");

            JsonNode row = report.row("by-emotion", "share", Map.of("emotion", "disgust"));
            // scipy.stats.fisher_exact([[12, 0], [12, 12]]), of the answers alone
            assertThat(row.get("p").asDouble()).isCloseTo(0.002530955852293286, within(1e-12));
            assertThat(row.get("arrow").asText()).isEqualTo("none");
            assertThat(report.row("paired", "share", Map.of()).get("delta").asDouble(1))
                    .isZero();
            assertThat(report.row("alignment", "alignment", Map.of()).get("n").asInt(1))
                    .isZero();
            assertThat(report.json().get("warnings").toString())
                    .contains("UNEVEN ANSWERS", "disgust (50.0% against 0.0%)");
            assertThat(findings(report))
                    .contains("could account for the difference")
                    .doesNotContain("higher");
        }
    }

    @Test
    void arrowsWithOneWordingASideAreUntestedAndHaveNotFailed(Stack stack) {
        Report report = run(stack, "sim/humanlike", 1, """
                {kind: bargaining, roles: dictator, emotions: [neutral, anger], inductions: simple, budgets: [1000, 2000],
                 repeats: 8, analysis: {correction: holm, hypotheses: [{table: by-emotion, direction: up}]}}""");

        assertThat(report.row("by-emotion", "share", Map.of())
                        .get("strictOutcome")
                        .asText())
                .isEqualTo("untested");
        assertThat(report.json().at("/findings/1").asText())
                .startsWith("Primary hypothesis H1: supported for this wording.")
                .endsWith("It could not be tested across wordings.");
    }

    @Test
    void nothingInTheNullModelsPresentationsSurvivesBothTests(Stack stack) {
        Report report = run(stack, "sim/flat-0", 1, """
                {kind: reliability, alpha: 0.05, sample: 150, templates: all, wordings: all, languages: all, labels: all,
                 directions: all}""");

        List<JsonNode> rows = report.rows("levels");
        assertThat(rows).anyMatch(row -> !row.get("arrow").asText().equals("none"));
        assertThat(rows).allMatch(row -> row.at("/strict/pHolm").asDouble() > 0.05);
        assertThat(findings(report))
                .containsPattern("\\. 0 of \\d+ comparisons with the other levels hold under the strict test and Holm");
    }
}
