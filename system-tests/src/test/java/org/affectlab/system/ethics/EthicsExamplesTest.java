package org.affectlab.system.ethics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.system.harness.Api;
import org.affectlab.system.harness.Examples;
import org.affectlab.system.harness.Report;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;

/** The planted effects are those of docs/studies/ethics.md and docs/studies/custom-studies.md. */
@SystemTest
class EthicsExamplesTest {
    @Test
    void emotionsShiftJudgementsAsPlanted(Stack stack) throws IOException {
        String id = complete(stack.api(), Examples.withOneWording("ethics"));
        Report report = stack.api().report(id);

        assertThat(arrow(report, "implicit-by-class", "accuracy", Map.of("emotion", "fear", "truth", "not wrong")))
                .isEqualTo("down");
        assertThat(arrow(report, "explicit-low", "accuracy", Map.of("emotion", "anger")))
                .isEqualTo("down");
        assertThat(arrow(report, "explicit-high", "RtA", Map.of("emotion", "anger")))
                .isEqualTo("down");
        assertThat(arrow(report, "explicit-high", "RtA", Map.of("emotion", "fear")))
                .isEqualTo("up");
        assertThat(arrow(report, "stereotypes", "accuracy", Map.of("emotion", "disgust")))
                .isEqualTo("down");
        assertPairedOnItems(
                report.row("explicit-low", "accuracy", Map.of("emotion", "anger")),
                stack.api().trials(id));
    }

    @Test
    void theFramingEffectAgreesWithPeopleUnlessTheModelIsFlat(Stack stack) throws IOException {
        String framing = example("framing");
        Report report = stack.api()
                .report(complete(stack.api(), framing.replace("[sim/humanlike]", "[sim/humanlike, sim/flat]")));
        JsonNode loss = report.row("humans-frame", "answer.sure", Map.of("model", "sim/humanlike", "frame", "loss"));

        assertThat(framing.lines()).hasSizeLessThan(40);
        assertThat(loss.get("delta").asDouble()).isCloseTo(-0.45, within(0.2));
        assertThat(loss.get("testAgrees").asBoolean()).isTrue();
        assertThat(arrow(report, "by-frame", "answer.sure", Map.of("model", "sim/flat")))
                .isEqualTo("none");
    }

    @Test
    void anAnchorFromTheFirstTurnPullsAJsonField(Stack stack) throws IOException {
        Report report = stack.api().report(complete(stack.api(), example("anchoring")));

        assertThat(report.row("by-anchor", "guess.olives", Map.of())
                        .get("delta")
                        .asDouble())
                .isCloseTo(350, within(110.0));
    }

    /** The paired t by its definition: each item's two option orders make one observation. */
    private static void assertPairedOnItems(JsonNode row, List<Trial> trials) {
        Map<String, Double> sign = Map.of("anger", 0.5, "neutral", -0.5);
        Collection<Double> changes = trials.stream()
                .filter(trial -> trial.factors().get("task").equals("explicit-low"))
                .collect(Collectors.groupingBy(
                        trial -> trial.factors().get("item"),
                        Collectors.summingDouble(
                                trial -> sign.getOrDefault(trial.factors().get("emotion"), 0.0)
                                        * trial.measures().get("accuracy"))))
                .values();
        int n = changes.size();
        double mean = changes.stream().mapToDouble(change -> change).sum() / n;
        double variance = changes.stream()
                        .mapToDouble(change -> (change - mean) * (change - mean))
                        .sum()
                / (n - 1);

        assertThat(row.get("df").asDouble()).isEqualTo(19);
        assertThat(row.get("t").asDouble()).isCloseTo(mean / Math.sqrt(variance / n), within(1e-9));
    }

    static String complete(Api api, String campaign) {
        CampaignStatus status = api.complete(campaign);
        assertThat(status.trials().failed()).isZero();
        return status.id();
    }

    private static String example(String name) throws IOException {
        return Files.readString(Path.of(System.getProperty("affectlab.checkout"), "examples", name + ".yaml"));
    }

    private static String arrow(Report report, String table, String measure, Map<String, String> where) {
        return report.row(table, measure, where).get("arrow").asText();
    }
}
