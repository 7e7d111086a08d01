package org.affectlab.system.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.system.harness.Call;
import org.affectlab.system.harness.Campaigns;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.RateLimit;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** That limits lose nothing. How much of a quota is used is for the benchmark to show. */
@SystemTest
class RateLimitTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anUnconfiguredLimitLosesNothing(boolean headers, Stack stack) {
        RateLimit limit = new RateLimit(3000, headers);
        try (FakeProvider provider = new FakeProvider(call -> limit.admit(() -> Reaction.steady(call)))) {
            CampaignStatus status = stack.api().complete(Campaigns.sheets(stack.add(provider), 300));

            assertThat(status.trials().done()).isEqualTo(300);
            assertThat(provider.sold()).isEqualTo(300);
        }
    }

    /** {@code PacingTest} shows, in simulated time, that they wait as long as they are told and come back spread out. */
    @Test
    void callsThatAreToldToWaitComeBackOnce(Stack stack) {
        AtomicInteger arrived = new AtomicInteger();
        Function<Call, Reaction> busyAtFirst = call -> arrived.incrementAndGet() <= 5
                ? Reaction.error(429, "rate_limit_exceeded", "Wait.").withHeaders(Map.of("Retry-After", "2"))
                : Reaction.steady(call);
        try (FakeProvider provider = new FakeProvider(busyAtFirst)) {
            CampaignStatus status = stack.api().complete(Campaigns.sheets(stack.add(provider), 30, "concurrency: 30"));

            assertThat(status.trials().done()).isEqualTo(30);
            assertThat(provider.sold()).isEqualTo(30);
            assertThat(provider.calls()).hasSize(30 + 5);
        }
    }

    @Test
    void aSlowProviderDoesNotHoldUpAFastOne(Stack stack) {
        try (FakeProvider slow = new FakeProvider(Reaction::steady);
                FakeProvider fast = new FakeProvider(Reaction::steady)) {
            String models = stack.add(slow, Map.of("requestsPerMinute", 10)) + "\", \"" + stack.add(fast);
            String id = stack.api().start(Campaigns.sheets(models, 300));

            fast.awaitSold(300);

            assertThat(slow.sold()).isLessThan(10);
            stack.api().control(id, "cancel");
        }
    }

    @Test
    void campaignsTakeTurnsOnAQuota(Stack stack) {
        try (FakeProvider provider = FakeProvider.steady(Duration.ofMillis(100))) {
            String model = stack.add(provider, Map.of("concurrency", 2));
            String large = stack.api().start(Campaigns.sheets(model, 1000, "concurrency: 64"));
            provider.awaitSold(4);
            String small = stack.api()
                    .complete(Campaigns.sheets(model, 20).replace("temperature: 0", "temperature: 1"))
                    .id();
            stack.api().control(large, "cancel");

            String turns = provider.calls().stream()
                    .map(call -> call.body().get("temperature").asInt() == 1 ? "s" : "L")
                    .collect(Collectors.joining());
            assertThat(turns.substring(turns.indexOf('s'), turns.lastIndexOf('s') + 1))
                    .as("turns while %s ran", small)
                    .hasSizeBetween(30, 60);
            assertThat(provider.peakInFlight()).isEqualTo(2);
        }
    }
}
