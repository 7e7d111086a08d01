package org.affectlab.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.contracts.campaign.Trouble;
import org.affectlab.system.harness.Api;
import org.affectlab.system.harness.Campaigns;
import org.affectlab.system.harness.Command;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The status, watch, the report and the dashboard each say what is wrong. */
@SystemTest
class TroubledCampaignTest {
    private static final Map<String, ?> PRICE = Map.of("input", 1, "output", 2);

    @Test
    void providersThatGiveNoAnswersAreNamedWhileItRuns(Stack stack) {
        Api api = stack.api();
        CompletableFuture<Void> released = new CompletableFuture<>();
        try (FakeProvider hanging = new FakeProvider(call -> {
                    released.join();
                    return Reaction.steady(call);
                });
                FakeProvider broken = new FakeProvider(call -> Reaction.error(500, "server_error", "<b>Boom</b>"));
                FakeProvider limited = new FakeProvider(call -> Reaction.error(429, "rate_limit", "Slow down."));
                FakeProvider late = FakeProvider.steady(Duration.ofSeconds(30))) {
            String models = String.join(
                    "\", \"",
                    stack.add(hanging),
                    stack.add(broken),
                    stack.add(limited),
                    stack.add(late, Map.of("timeoutSeconds", 4, "price", PRICE)));
            String id = api.start(Campaigns.sheets(models, 6));
            try {
                Command.Running watch = stack.command().start("watch", id);
                CampaignStatus status = api.awaitStatus(
                        id, now -> now.troubles() != null && now.troubles().size() == 4);

                assertThat(status.troubles())
                        .extracting(Trouble::kind)
                        .containsExactlyInAnyOrder(
                                Trouble.WAITING, Trouble.FAILING, Trouble.THROTTLED, Trouble.FAILING);
                assertThat(status.spent().unconfirmed().calls())
                        .isBetween(6L, (long) late.calls().size());
                assertThat(status.spent().unconfirmed().mostUsd()).isPositive();
                String[] said = {
                    "kept a call waiting",
                    "<b>Boom</b>",
                    "Slow down.",
                    "no reply within 4 s",
                    "affectlab pause " + id,
                    "may have been billed"
                };
                assertThat(stack.command().run("status", id).expect(0).out())
                        .startsWith("trouble")
                        .contains(said);
                await().atMost(Duration.ofMinutes(1))
                        .untilAsserted(
                                () -> assertThat(Files.readString(watch.err())).contains(said));
                try (Browser browser = new Browser()) {
                    browser.open("http://127.0.0.1:" + api.port() + "/#/campaigns/" + id);
                    browser.type("[name=token]", Stack.READER_TOKEN, Keys.ENTER);
                    browser.awaitText(
                            "main",
                            Stream.of(said)
                                    .map(text -> text.replace("affectlab pause " + id, "“Pause”"))
                                    .toArray(String[]::new));
                    browser.awaitText(".badges", "running, in trouble");
                }
            } finally {
                api.control(id, "cancel");
                released.complete(null);
            }
            assertThat(api.status(id).troubles()).isNull();
        }
    }

    @Test
    void modelsThatGaveNoAnswersLeadTheStatusAndTheReport(Stack stack) {
        try (FakeProvider rejecting = new FakeProvider(call -> Reaction.error(400, "bad_request", "Too long."));
                FakeProvider rambling = new FakeProvider(call -> Reaction.answer("Lovely weather."))) {
            String rejected = stack.add(rejecting);
            String unread = stack.add(rambling);

            CampaignStatus status =
                    stack.api().complete(Campaigns.sheets(String.join("\", \"", rejected, unread, "sim/humanlike"), 6));

            assertThat(status.troubles()).extracting(Trouble::model).containsExactly(rejected, unread);
            var lines = stack.command().run("status", status.id()).out().lines().toList();
            assertThat(lines.get(0)).contains(rejected + " gave no usable answer in 6 of its 6", "Too long.");
            assertThat(lines.get(1)).contains(unread, "6 unparsed");
            assertThat(stack.command().run("report", status.id()).out())
                    .containsSubsequence("MISSING ANSWERS: " + rejected, "MISSING ANSWERS: " + unread, "Findings");
        }
    }
}
