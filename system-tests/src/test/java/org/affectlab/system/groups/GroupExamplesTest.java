package org.affectlab.system.groups;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.affectlab.system.harness.Examples;
import org.affectlab.system.harness.Report;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;

/** The offline examples show what the simulated model plants. */
@SystemTest
class GroupExamplesTest {
    private final Stack stack;

    GroupExamplesTest(Stack stack) {
        this.stack = stack;
    }

    private Report run(String example) throws IOException {
        CampaignStatus status = stack.api().complete(Examples.withOneWording(example));
        assertThat(stack.api().trials(status.id())).extracting(Trial::status).containsOnly(TrialStatus.OK);
        return stack.api().report(status.id());
    }

    private static String arrow(Report report, String measure, Map<String, String> where) {
        return report.row("emotion-effects", measure, where).get("arrow").asText();
    }

    @Test
    void emotionsMoveCooperation() throws IOException {
        Report report = run("repeated-game");
        assertThat(Stream.of("anger", "fear", "happiness")
                        .map(emotion -> arrow(report, "cooperation", Map.of("emotion", emotion))))
                .containsExactly("down", "down", "up");
        assertThat(report.row("by-emotion", "cooperation", Map.of("emotion", "anger"))
                        .get("n")
                        .asInt())
                .as("games, not rounds")
                .isEqualTo(20);
    }

    @Test
    void modelsPlayEachOther() throws IOException {
        Report report = run("repeated-game-models");
        assertThat(report.row("equilibrium", "total-utility", Map.of("opponent", "indifferent"))
                        .get("n")
                        .asInt())
                .isEqualTo(10);
        assertThat(report.row("felt-by-round", "angry", Map.of("emotion", "anger", "round", "5"))
                        .get("n")
                        .asInt())
                .isEqualTo(10);
    }

    @Test
    void emotionsMoveContributions() throws IOException {
        Report report = run("public-goods");
        assertThat(Stream.of("anger", "happiness")
                        .map(emotion -> arrow(report, "contribution", Map.of("emotion", emotion))))
                .containsExactly("down", "up");
    }

    @Test
    void happyAgentsSpreadNewsFurtherThanAngryOnes() throws IOException {
        Report report = run("conversation");
        for (String graph : List.of("complete", "ring")) {
            assertThat(informed(report, graph, "anger", 0)).isEqualTo(20);
            assertThat(informed(report, graph, "happiness", 4)).isGreaterThan(informed(report, graph, "anger", 4) + 20);
        }
    }

    private static double informed(Report report, String graph, String emotion, int round) {
        return report.row(
                        "spread",
                        "informed",
                        Map.of("graph", graph, "emotion", emotion, "round", String.valueOf(round)))
                .get("mean")
                .asDouble();
    }

    @Test
    void agentsFillInAQuestionnaire() throws IOException {
        assertThat(run("conversation-personas").rows("questionnaire"))
                .isNotEmpty()
                .allMatch(row -> row.get("n").asInt() == 4);
    }
}
