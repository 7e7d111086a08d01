package org.affectlab.system.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.contracts.campaign.CampaignState;
import org.affectlab.system.harness.Campaigns;
import org.affectlab.system.harness.Command;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Lengthy;
import org.affectlab.system.harness.Ports;
import org.affectlab.system.harness.RateLimit;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@SystemTest
@Lengthy
@Isolated
class ReplicasTest {
    private static final int PER_MINUTE = 600;
    private static final int PROVIDERS = 6;
    private static final int TRIALS = 300;

    private final List<Process> replicas = new ArrayList<>();
    private final List<FakeProvider> providers = new ArrayList<>();

    @AfterEach
    void stopAll() {
        replicas.forEach(Process::destroyForcibly);
        providers.forEach(FakeProvider::close);
    }

    /** Several providers, so that each gateway owns some quota and each prompt service runs some batch. */
    @Test
    void replicasLeaveWithoutExceedingAQuotaOrLosingAnAnswer(Stack stack) throws IOException, InterruptedException {
        List<RateLimit> limits = Stream.generate(() -> new RateLimit(PER_MINUTE, false))
                .limit(PROVIDERS)
                .toList();
        limits.forEach(limit -> providers.add(
                new FakeProvider(call -> limit.admit(() -> Reaction.steady(call).after(Duration.ofMillis(200))))));
        String models = providers.stream()
                .map(provider -> stack.add(provider, Map.of("requestsPerMinute", PER_MINUTE)))
                .collect(Collectors.joining("\", \""));
        List<Integer> ports = List.of(startReplica(stack, "inference-gateway"), startReplica(stack, "prompt-service"));
        ports.forEach(port -> await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> RestAssured.get("http://127.0.0.1:" + port + "/q/health/ready")
                                .statusCode()
                        == 200));

        String id = stack.api().start(Campaigns.sheets(models, TRIALS));
        providers.forEach(provider -> provider.awaitSold(TRIALS / 5));
        replicas.forEach(Process::destroy);
        for (Process replica : replicas) {
            assertThat(replica.waitFor(1, TimeUnit.MINUTES)).isTrue();
        }
        assertThat(stack.api().status(id).state()).isEqualTo(CampaignState.RUNNING);

        assertThat(stack.api().awaitState(id, CampaignState.COMPLETED).trials().done())
                .isEqualTo(PROVIDERS * TRIALS);
        assertThat(providers).extracting(FakeProvider::sold).containsOnly(TRIALS);
        assertThat(limits).extracting(RateLimit::refused).containsOnly(0);
    }

    private int startReplica(Stack stack, String service) throws IOException {
        int port = Ports.free();
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        ProcessBuilder builder = new ProcessBuilder(
                        java.toString(),
                        "-Xmx256m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-jar",
                        Command.CHECKOUT
                                .resolve(service + "/target/quarkus-app/quarkus-run.jar")
                                .toString())
                .redirectErrorStream(true)
                .redirectOutput(
                        stack.home().resolve("logs/second-" + service + ".log").toFile());
        builder.environment().clear();
        builder.environment().putAll(stack.serviceEnvironment());
        builder.environment()
                .putAll(Map.of(
                        "QUARKUS_HTTP_PORT",
                        String.valueOf(port),
                        Stack.KEY_VARIABLE,
                        Stack.KEY,
                        "AFFECTLAB_PROVIDERS_FILE",
                        stack.home().resolve("providers.yaml").toString()));
        replicas.add(builder.start());
        return port;
    }
}
