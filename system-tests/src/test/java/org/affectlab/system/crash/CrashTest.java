package org.affectlab.system.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.contracts.campaign.CampaignState;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.system.harness.Campaigns;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Lengthy;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

@SystemTest
@Isolated
class CrashTest {
    private static final int TRIALS = 400;
    private static final int PAUSED_TRIALS = 200;
    private static final int IN_FLIGHT = 4;
    private static final String GATEWAY = "inference-gateway";
    private static final List<String> OTHERS =
            List.of("workflows", "prompt-service", "analysis-service", "kafka", "temporal", "postgres");

    private final Stack stack;
    /** Slow enough that the campaign outlasts a blow. */
    private final FakeProvider provider = FakeProvider.steady(Duration.ofSeconds(1));

    private final FakeProvider ofThePaused = FakeProvider.steady(Duration.ofMillis(300));

    private String model;
    private String id;

    CrashTest(Stack stack) {
        this.stack = stack;
    }

    @BeforeEach
    void startCampaign() {
        model = stack.add(provider);
        id = stack.api().start(campaign());
        provider.awaitSold(5);
    }

    @AfterEach
    void stopProvider() {
        provider.close();
        ofThePaused.close();
    }

    @Lengthy
    @Test
    void aGatewayThatIsToldToStopBuysNothingTwice() {
        strike(List.of(GATEWAY), ProcessHandle::destroy);

        finishLikeACleanRun(0);
    }

    @Test
    void stoppingTheStackAndRestoringItsBackupLosesNothing(@TempDir Path folder) throws IOException {
        String paused = pauseAnotherCampaign();
        stack.command().run("down").expect(0);
        try {
            assertThat(OTHERS).allMatch(name -> stack.process(name).isEmpty());
            loseTheDataAndRestoreIt(folder);
        } finally {
            stack.command().run("up").expect(0);
        }

        resumeWithoutBuyingTwice(paused);
        awaitProgress();
        finishLikeACleanRun(0);
    }

    @Lengthy
    @ParameterizedTest
    @FieldSource("OTHERS")
    void killingAnyButTheGatewayBuysNothingTwice(String name) {
        strike(List.of(name), ProcessHandle::destroyForcibly);

        finishLikeACleanRun(0);
    }

    @Lengthy
    @Test
    void killingTheGatewayRepeatsAtMostItsCallsInFlight() {
        strike(List.of(GATEWAY), ProcessHandle::destroyForcibly);

        finishLikeACleanRun(IN_FLIGHT);
    }

    @Test
    void killingEverythingAtOnceRepeatsAtMostTheCallsInFlight() {
        strike(Stream.concat(Stream.of(GATEWAY), OTHERS.stream()).toList(), ProcessHandle::destroyForcibly);

        finishLikeACleanRun(IN_FLIGHT);
    }

    private String pauseAnotherCampaign() {
        String other = stack.api().start(Campaigns.sheets(stack.add(ofThePaused), PAUSED_TRIALS, "concurrency: 4"));
        ofThePaused.awaitSold(8);
        stack.api().control(other, "pause");
        stack.api().awaitState(other, CampaignState.PAUSED);
        return other;
    }

    /** A backup has all of the data, so the start that follows is still the one after {@code down}. */
    private void loseTheDataAndRestoreIt(Path folder) throws IOException {
        Path archive = folder.resolve("home.tar.gz");
        stack.command().run("backup", archive).expect(0);
        Path lost = Files.createDirectory(stack.home().resolve("lost"));
        for (String part : List.of("data", "reports", "providers.yaml", "ports")) {
            Files.move(stack.home().resolve(part), lost.resolve(part));
        }
        stack.command().run("restore", archive).expect(0);
    }

    private void resumeWithoutBuyingTwice(String paused) {
        assertThat(stack.api().status(paused).state()).isEqualTo(CampaignState.PAUSED);
        assertThat(ofThePaused.sold()).isBetween(8, PAUSED_TRIALS - 1);
        ofThePaused.behave(Reaction::steady);
        stack.api().control(paused, "resume");

        assertThat(stack.api().awaitState(paused, CampaignState.COMPLETED).trials())
                .isEqualTo(new CampaignStatus.Trials(PAUSED_TRIALS, PAUSED_TRIALS, 0, Map.of()));
        assertThat(ofThePaused.sold()).isEqualTo(PAUSED_TRIALS);
        assertThat(ofThePaused.soldTwice()).isZero();
    }

    /** Returns once the launcher has replaced the processes and trials are being stored again. */
    private void strike(List<String> names, Consumer<ProcessHandle> blow) {
        Map<String, ProcessHandle> victims = names.stream()
                .collect(Collectors.toMap(
                        name -> name, name -> stack.process(name).orElseThrow()));
        victims.values().forEach(blow);
        victims.forEach((name, victim) -> await().atMost(Duration.ofMinutes(2))
                .until(() -> stack.process(name)
                        .filter(next -> next.pid() != victim.pid())
                        .isPresent()));
        awaitProgress();
    }

    private void awaitProgress() {
        long target = provider.sold() + 2L * IN_FLIGHT;
        CampaignStatus status = stack.api()
                .awaitStatus(id, now -> now.trials().done() >= target || now.state() != CampaignState.RUNNING);
        assertThat(status.state()).as("%s", status).isEqualTo(CampaignState.RUNNING);
    }

    private void finishLikeACleanRun(int mostBoughtTwice) {
        provider.behave(Reaction::steady);
        CampaignStatus struck = stack.api().awaitState(id, CampaignState.COMPLETED);

        assertThat(struck.trials()).isEqualTo(new CampaignStatus.Trials(TRIALS, TRIALS, 0, Map.of()));
        assertThat(provider.soldTwice()).isLessThanOrEqualTo(mostBoughtTwice);
        assertThat(provider.sold() - provider.soldTwice()).isEqualTo(TRIALS);
        String clean = stack.api()
                .complete(campaign().replace("concurrency: " + IN_FLIGHT, ""))
                .id();
        assertThat(stack.api().report(id).json().get("tables"))
                .isEqualTo(stack.api().report(clean).json().get("tables"));
    }

    private String campaign() {
        return Campaigns.sheets(model, TRIALS / 4, "concurrency: " + IN_FLIGHT) + "  repeats: 4\n";
    }
}
