package org.affectlab.system.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.affectlab.contracts.json.Sha256;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SystemTest
class PreregistrationTest {
    private static final String CAMPAIGN = """
            models: [sim/humanlike]
            sampling: {temperature: 1}
            study:
              kind: bargaining
              roles: dictator
              emotions: [neutral, anger]
              inductions: simple
              budgets: 1000
              repeats: 8
              analysis:
                correction: holm
                hypotheses:
                  - {claim: "Anger | <b>gives</b> more", table: by-emotion, direction: up}
            """;

    @Test
    void theReportRepeatsTheHashOfTheDocumentUnlessTheFileWasEdited(Stack stack, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("study.yaml"), CAMPAIGN);
        String printed = stack.command()
                .run("plan", file, "--out", folder + "/registered/")
                .expect(0)
                .out();
        Path document = folder.resolve("registered/preregistration.md");
        String hash = Sha256.hex(Files.readAllBytes(document));

        assertThat(printed).contains(hash);
        assertThat(Files.readString(document))
                .contains(
                        "| H1 | primary | Anger \\| \\<b\\>gives\\</b\\> more | by-emotion |",
                        "with Holm's correction",
                        "- by-emotion: No row can get the strict test",
                        "up to 2 times",
                        Sha256.hex(Files.readAllBytes(file)));

        JsonNode report = report(stack, CAMPAIGN);
        assertThat(report.at("/provenance/preregistration").asText()).isEqualTo(hash);
        assertThat(report.get("warnings").toString()).doesNotContain("DEPARTURE");
        assertThat(report.at("/hypotheses/0/outcome").asText()).isEqualTo("supported");

        String edited = CAMPAIGN.replace("direction: up", "direction: down");
        JsonNode other = report(stack, edited);
        assertThat(other.at("/provenance/preregistration").asText()).hasSize(64).isNotEqualTo(hash);
        assertThat(other.at("/hypotheses/0/outcome").asText()).isEqualTo("contradicted");

        Files.writeString(file, edited);
        assertThat(stack.command()
                        .run("plan", file, "--out", document)
                        .expect(2)
                        .err())
                .contains("holds something else");
        assertThat(Sha256.hex(Files.readAllBytes(document))).isEqualTo(hash);
    }

    private static JsonNode report(Stack stack, String campaign) {
        return stack.api().report(stack.api().complete(campaign).id()).json();
    }
}
