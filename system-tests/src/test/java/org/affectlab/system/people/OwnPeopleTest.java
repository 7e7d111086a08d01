package org.affectlab.system.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.affectlab.contracts.json.Json;
import org.affectlab.system.harness.Command;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;

/** The walk-through of docs/studies/people.md. */
@SystemTest
class OwnPeopleTest {
    private static final Path EXAMPLE = Command.CHECKOUT.resolve("examples/people");

    @Test
    void aQualtricsExportIsSetBesideAModelAndItsIdsAreNotStored(Stack stack) throws IOException {
        String model = stack.api()
                .complete(Files.readString(EXAMPLE.resolve("study.yaml")).replace("repeats: 60", "repeats: 12"))
                .id();

        String people = stack.command()
                .run("people", model, EXAMPLE.resolve("made-up-survey.csv"), "--map", EXAMPLE.resolve("map.yaml"))
                .expect(0)
                .out()
                .strip();

        JsonNode comparison = Json.MAPPER.readTree(stack.api()
                .request()
                .queryParam("with", people)
                .get("/campaigns/" + model + "/comparison")
                .asString());
        JsonNode row = comparison.at("/effects/0/rows/0");
        // R's t.test(var.equal = TRUE) on the finished responses
        assertThat(row.at("/peopleEffect/delta").asDouble()).isCloseTo(56.25 - 41.375, within(1e-10));
        assertThat(row.at("/peopleEffect/p").asDouble()).isCloseTo(0.000171002472535661, within(1e-12));
        assertThat(row.get("delta").asDouble())
                .isCloseTo(row.at("/modelEffect/delta").asDouble() - 14.875, within(1e-10));
        assertThat(comparison.get("warnings").toString())
                .contains("sim/humanlike were made up", "table of people says that it is made up");
        for (String stored : List.of("/trials", "/report")) {
            assertThat(stack.api()
                            .request()
                            .get("/campaigns/" + people + stored)
                            .asString())
                    .contains("participant")
                    .doesNotContain("192.0.2.", "example.org", "madeup");
        }
        assertThat(stack.api()
                        .request()
                        .get("/campaigns/" + model + "/people-map")
                        .asString())
                .contains("anchor:", "mood:");
    }
}
