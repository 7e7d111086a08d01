package org.affectlab.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.affectlab.contracts.campaign.CampaignState;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.contracts.json.Json;
import org.affectlab.system.harness.Api;
import org.affectlab.system.harness.Command;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Starts today's services on the database of each release. system-tests/record-release writes those. */
@SystemTest
@Isolated
class UpgradeTest {
    private static final Path RELEASES = Command.CHECKOUT.resolve("system-tests/releases");

    static List<String> releases() throws IOException {
        try (Stream<Path> folders = Files.list(RELEASES)) {
            return folders.map(folder -> folder.getFileName().toString()).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void whatAReleaseStoredOpensAndItsPausedCampaignsFinishWithoutBuyingACallAgain(String release, Stack shared)
            throws IOException, InterruptedException, SQLException {
        String database = "release_" + release.replaceAll("\\W", "_");
        Path folder = RELEASES.resolve(release);
        restore(folder.resolve("database.sql.gz"), shared, database);
        try (FakeProvider provider = new FakeProvider(Reaction::steady);
                LoopbackCluster cluster = LoopbackCluster.trial(shared, database, provider)) {
            cluster.startTemporal(shared.temporalProgram());
            cluster.startKafka();
            for (String service : Manifests.SERVICES) {
                cluster.startService(service);
            }
            cluster.awaitAll("ready");
            Api api = new Api(cluster.port("workflows:8080"), Stack.OPERATOR_TOKEN);

            JsonNode stored = read(folder.resolve("report.json"));
            String completed = stored.get("id").asText();
            JsonNode tables = api.report(completed).json().get("tables");
            // Today's report may have more tables, after those that it had.
            IntStream.range(0, stored.get("tables").size())
                    .forEach(index ->
                            assertKept(tables.path(index), stored.get("tables").get(index)));
            assertThat(api.trials(completed))
                    .hasSize((int) api.status(completed).trials().total());
            assertThat(api.request().get("/materials").jsonPath().<String>getList("origin"))
                    .contains("imported");

            List<JsonNode> finished = read(folder.resolve("finished.json"))
                    .valueStream()
                    .filter(campaign -> !campaign.get("id").asText().equals(completed))
                    .toList();
            assertThat(finished)
                    .isNotEmpty()
                    .allSatisfy(campaign -> resume(api, campaign.get("id").asText()));
            assertThat(finished).allSatisfy(campaign -> {
                CampaignStatus then = Json.MAPPER.convertValue(campaign, CampaignStatus.class);
                CampaignStatus now = api.awaitState(then.id(), CampaignState.COMPLETED);
                assertThat(now.trials()).as(then.name()).isEqualTo(then.trials());
                assertThat(now.spent()).as(then.name()).isEqualTo(then.spent());
                assertThat(api.report(then.id()).json().get("tables").findValuesAsText("nUnit"))
                        .as(then.name())
                        .isNotEmpty();
            });
            if (release.equals("0.1.0")) {
                // Its plan took a responder's two offers for two wordings of an emotion.
                assertThat(finished)
                        .filteredOn(campaign -> campaign.get("name").asText().equals("my-bargaining"))
                        .flatMap(campaign ->
                                api.report(campaign.get("id").asText()).rows("by-emotion"))
                        .isNotEmpty()
                        .allMatch(row -> row.get("strict").isNull());
            }
        }
    }

    /** Today's document may have more fields. */
    private static void assertKept(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.forEachEntry((field, value) -> assertKept(now.path(field), value));
        } else if (then.isArray()) {
            assertThat(now).hasSameSizeAs(then);
            IntStream.range(0, then.size()).forEach(index -> assertKept(now.get(index), then.get(index)));
        } else {
            assertThat(now).isEqualTo(then);
        }
    }

    private static void resume(Api api, String id) {
        assertThat(api.status(id).state()).isEqualTo(CampaignState.PAUSED);
        api.request()
                .contentType("application/json")
                .body("{\"budget\": {\"calls\": 100000}}")
                .post("/campaigns/" + id + "/resume")
                .then()
                .statusCode(200);
    }

    private static void restore(Path dump, Stack shared, String database) throws IOException, SQLException {
        shared.createDatabase(database);
        try (InputStream sql = new GZIPInputStream(Files.newInputStream(dump));
                Connection connection = shared.database(database);
                Statement statement = connection.createStatement()) {
            statement.execute(new String(sql.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    private static JsonNode read(Path file) throws IOException {
        return Json.read(Files.readAllBytes(file), JsonNode.class);
    }
}
