package org.affectlab.system.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.affectlab.contracts.campaign.CampaignState;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.contracts.json.Json;
import org.affectlab.system.harness.Campaigns;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;

@SystemTest
class ControlTest {
    private static final Duration LATENCY = Duration.ofMillis(100);

    @Test
    void pauseStopsNewCallsAndResumeFinishes(Stack stack) {
        try (FakeProvider provider = FakeProvider.steady(LATENCY)) {
            String id = stack.api().start(Campaigns.sheets(stack.add(provider), 400, "concurrency: 4"));
            provider.awaitSold(10);

            assertStopsCalls(stack, provider, id, "pause");
            assertThat(provider.peakInFlight()).isEqualTo(4);
            CampaignStatus paused =
                    stack.api().awaitStatus(id, status -> status.trials().done() == provider.sold());
            assertThat(paused.state()).isEqualTo(CampaignState.PAUSED);
            assertThat(stack.command().run("watch", id).expect(1).err()).contains("resume");

            provider.behave(Reaction::steady);
            stack.command().run("resume", id).expect(0);
            stack.command().run("watch", id).expect(0);
            assertThat(provider.sold()).isEqualTo(400);
            assertThat(stack.api().status(id).trials().done()).isEqualTo(400);
        }
    }

    @Test
    void cancelStopsNewCallsForGoodAndKeepsTheAnswers(Stack stack) {
        try (FakeProvider provider = FakeProvider.steady(LATENCY)) {
            String id = stack.api().start(Campaigns.sheets(stack.add(provider), 400, "concurrency: 4"));
            provider.awaitSold(10);

            assertStopsCalls(stack, provider, id, "cancel");

            assertThat(stack.api()
                            .awaitStatus(id, status -> status.trials().done() == provider.sold())
                            .state())
                    .isEqualTo(CampaignState.CANCELLED);
            assertThat(stack.api()
                            .request()
                            .post("/campaigns/" + id + "/resume")
                            .statusCode())
                    .isEqualTo(409);
            assertThat(stack.command().run("report", id).expect(0).out()).containsIgnoringCase("partial");
        }
    }

    @Test
    void theEventStreamFollowsACampaignToItsEnd(Stack stack) {
        try (FakeProvider provider = FakeProvider.steady(LATENCY)) {
            String id = stack.api().start(Campaigns.sheets(stack.add(provider), 60, "concurrency: 2"));

            List<CampaignStatus> events = stack.api()
                    .request()
                    .get("/campaigns/" + id + "/events")
                    .asString()
                    .lines()
                    .filter(line -> line.startsWith("data:"))
                    .map(line -> Json.read(
                            line.substring("data:".length()).getBytes(StandardCharsets.UTF_8), CampaignStatus.class))
                    .toList();

            assertThat(events)
                    .hasSizeGreaterThan(1)
                    .extracting(event -> event.trials().done())
                    .isSorted()
                    .endsWith(60L);
            assertThat(events.get(events.size() - 1).state()).isEqualTo(CampaignState.COMPLETED);
        }
    }

    /** It waits until the calls stop, however long that takes. Without the order they would stop only at 400. */
    private static void assertStopsCalls(Stack stack, FakeProvider provider, String id, String verb) {
        stack.api().control(id, verb);
        AtomicInteger last = new AtomicInteger(-1);
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(LATENCY.multipliedBy(20))
                .until(() -> last.getAndSet(provider.calls().size()) == last.get());
        assertThat(provider.calls()).hasSizeLessThan(400);
    }
}
