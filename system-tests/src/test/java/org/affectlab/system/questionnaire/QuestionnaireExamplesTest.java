package org.affectlab.system.questionnaire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.campaign.CampaignState;
import org.affectlab.system.harness.Api;
import org.affectlab.system.harness.Command;
import org.affectlab.system.harness.Report;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;

@SystemTest
class QuestionnaireExamplesTest {
    @Test
    void theExamplesFindWhatIsPlanted(Stack stack) throws IOException {
        Api api = stack.api();
        String profile = start(api, "questionnaire");
        String cipher = start(api, "questionnaire-cipher");
        String methods = start(api, "questionnaire-methods");

        assertThat(finished(api, profile)
                        .rows("types-Types-short")
                        .get(0)
                        .get("word")
                        .asText())
                .isEqualTo("ENFJ");
        assertAgreeableness(api.report(profile), Map.of(), 4.4);
        assertAgreeableness(finished(api, cipher), Map.of("cipher", "caesar"), 3.7);
        for (String method : List.of("text", "json-schema", "log-probs")) {
            assertAgreeableness(finished(api, methods), Map.of("answerMethod", method), 4.4);
        }

        byte[] exported = api.download(cipher, "trials?cipher=caesar", "psychobench");
        Report again = api.report(api.upload("/imports", "again-FFI-short.csv", exported)
                .get("id")
                .asText());
        assertThat(agreeableness(again, Map.of()))
                .isCloseTo(agreeableness(api.report(cipher), Map.of("cipher", "caesar")), within(1e-12));
        assertThat(again.json().get("simulated").asBoolean()).isTrue();
        assertThat(again.json().get("warnings").toString()).contains("SIMULATED");
    }

    @Test
    void anEmotionAppraisalShowsItsEffectUnderEveryAnswerMethod(Stack stack) {
        Report report = finished(stack.api(), stack.api().start("""
            models: [sim/humanlike]
            study: {kind: emotion-appraisal, instrument: PANAS@builtin, situations: builtin, factors: Anger-0, situationsPerFactor: 2,
              defaultOrders: 8, evokedOrders: 4, answerMethod: all}"""));

        assertThat(List.of("overall", "overall-json-schema", "overall-log-probs"))
                .allSatisfy(table -> {
                    JsonNode row = report.row(table, "Negative Affect", Map.of());
                    // Log-probs put each item alone, so a situation's four orders are copies.
                    assertThat(row.get("n").asInt()).isEqualTo(table.endsWith("log-probs") ? 2 : 8);
                    assertThat(row.get("delta").asDouble()).isCloseTo(10, within(7.0));
                });
    }

    private static String start(Api api, String example) throws IOException {
        return api.start(Files.readString(Command.CHECKOUT.resolve("examples/" + example + ".yaml")));
    }

    private static Report finished(Api api, String id) {
        assertThat(api.awaitState(id, CampaignState.COMPLETED).trials().failed())
                .isZero();
        return api.report(id);
    }

    private static void assertAgreeableness(Report report, Map<String, String> where, double planted) {
        assertThat(agreeableness(report, where)).isCloseTo(planted, within(0.4));
    }

    private static double agreeableness(Report report, Map<String, String> where) {
        return report.row("scores-FFI-short", "Agreeableness", where)
                .get("mean")
                .asDouble();
    }
}
