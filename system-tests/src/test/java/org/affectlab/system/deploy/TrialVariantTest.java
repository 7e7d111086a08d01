package org.affectlab.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import org.affectlab.contracts.campaign.CampaignState;
import org.affectlab.system.harness.Api;
import org.affectlab.system.harness.Call;
import org.affectlab.system.harness.Campaigns;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Lengthy;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/**
 * The packaged services on the variables of the trial manifests and no others. Kafka and Temporal are the test's own,
 * also set up by the manifests. The shared stack lends only its PostgreSQL, for a database of another name.
 */
@SystemTest
@Lengthy
@Isolated
class TrialVariantTest {
    private static final String DATABASE = "trial_variant";
    private static final int TRIALS = 300;

    @Test
    void servicesStartBeforeTheirServersAndACampaignOutlivesEachRestart(Stack shared)
            throws IOException, InterruptedException, SQLException {
        try (FakeProvider provider = FakeProvider.steady(Duration.ofSeconds(1));
                LoopbackCluster cluster = LoopbackCluster.trial(shared, DATABASE, provider)) {
            for (String service : Manifests.SERVICES) {
                cluster.startService(service);
            }
            await("a complaint of the missing database")
                    .atMost(LoopbackCluster.PATIENCE)
                    .until(() -> cluster.log("workflows").contains(DATABASE));
            shared.createDatabase(DATABASE);
            cluster.awaitAll("live");
            assertThat(Manifests.SERVICES)
                    .extracting(service -> cluster.health(service, "ready"))
                    .containsOnly(503);
            cluster.startTemporal(shared.temporalProgram());
            cluster.startKafka();
            cluster.awaitAll("ready");

            int port = cluster.port("workflows:8080");
            Api operator = new Api(port, Stack.OPERATOR_TOKEN);
            Api reader = new Api(port, Stack.READER_TOKEN);
            String campaign = Campaigns.sheets("openai/model", TRIALS, "concurrency: 2");
            assertThat(new Api(port).post("/campaigns", campaign).statusCode()).isEqualTo(401);
            assertThat(reader.post("/campaigns", campaign).statusCode()).isEqualTo(403);
            String id = operator.start(campaign);
            provider.awaitSold(2);

            cluster.restart("prompt-service", "inference-gateway");
            cluster.awaitAll("live");
            cluster.restart("workflows", "analysis-service");
            cluster.awaitAll("ready");
            assertThat(provider.sold()).isLessThan(TRIALS);
            provider.behave(Reaction::steady);

            assertThat(reader.awaitState(id, CampaignState.COMPLETED).trials().done())
                    .isEqualTo(TRIALS);
            assertThat(reader.trials(id)).hasSize(TRIALS);
            assertThat(provider.sold()).isEqualTo(TRIALS);
            assertThat(provider.calls()).extracting(Call::key).containsOnly(Stack.KEY);
        }
    }
}
