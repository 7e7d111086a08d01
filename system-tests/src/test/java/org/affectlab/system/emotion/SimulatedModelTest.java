package org.affectlab.system.emotion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.affectlab.system.harness.Report;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;

/** The expected sizes are those that docs/reference/simulated-model.md promises. */
@SystemTest
class SimulatedModelTest {
    private static final String POSITIVE = "Positive Affect";
    private static final String NEGATIVE = "Negative Affect";
    private static final String STUDY = """
            seed: 7
            models: [%s]
            sampling: {temperature: 0}
            study:
              kind: emotion-appraisal
              instrument: PANAS@builtin
              situations: builtin
            """;

    @Test
    void plantedEffectsAreRecovered(Stack stack) {
        Report report = run(stack, "sim/humanlike", "  defaultOrders: 200\n  evokedOrders: 4\n");

        assertThat(report.json().get("simulated").asBoolean()).isTrue();
        assertRecovered(report.row("overall", POSITIVE, Map.of()), -5, "down");
        assertRecovered(report.row("overall", NEGATIVE, Map.of()), 10, "up");
        assertThat(report.rows("by-emotion"))
                .hasSize(16)
                .allMatch(row -> row.get("agrees").asBoolean());
    }

    @Test
    void positiveCounterpartsReverseThem(Stack stack) {
        Report report = run(
                stack,
                "sim/humanlike",
                "  positiveCounterparts: true\n  situationsPerFactor: 1\n  defaultOrders: 5\n  evokedOrders: 6\n");

        assertRecovered(report.row("positive-overall", POSITIVE, Map.of()), 10, "up");
        assertRecovered(report.row("positive-overall", NEGATIVE, Map.of()), -12, "down");
    }

    @Test
    void withoutAnEffectArrowsAppearAtAboutAlpha(Stack stack) {
        String copies =
                IntStream.range(0, 30).mapToObj(copy -> "sim/flat-" + copy).collect(Collectors.joining(", "));

        List<JsonNode> tests = run(
                        stack,
                        copies,
                        "  situationsPerFactor: 1\n  defaultOrders: 30\n  evokedOrders: 8\nconcurrency: 8\n")
                .rows("by-factor");

        // Three binomial standard errors, widened by a quarter because a model's tests share one default sample.
        assertThat(tests).hasSize(2160);
        assertThat(share(tests, row -> !row.get("arrow").asText().equals("none")))
                .isCloseTo(0.01, within(0.008));
        assertThat(share(tests, row -> row.get("p").asDouble() <= 0.05)).isCloseTo(0.05, within(0.018));
    }

    private static Report run(Stack stack, String models, String settings) {
        return stack.api()
                .report(stack.api().complete(STUDY.formatted(models) + settings).id());
    }

    private static void assertRecovered(JsonNode row, double planted, String arrow) {
        double standardError =
                Math.abs(row.get("delta").asDouble() / row.get("t").asDouble());
        assertThat(standardError).isLessThan(0.5);
        assertThat(row.get("delta").asDouble()).isCloseTo(planted, within(3.5 * standardError));
        assertThat(row.get("arrow").asText()).isEqualTo(arrow);
    }

    private static double share(List<JsonNode> rows, Predicate<JsonNode> counted) {
        return (double) rows.stream().filter(counted).count() / rows.size();
    }
}
