package org.affectlab.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.affectlab.contracts.campaign.CampaignState;
import org.affectlab.system.harness.Call;
import org.affectlab.system.harness.Campaigns;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@SystemTest
class DashboardTest {
    private static final String NAME = "<em>tagged</em>";
    private static final String MARKUP = "=SUM(A:A) <img src=x onerror=alert()><script>alert()</script>";
    private static final String FIRST_ARROW = ".grid button:has(.paper)";
    private static final String CARD = ".card:popover-open";

    private static Reaction answer(Call call) {
        return Reaction.answer(MARKUP + "\n" + call.steadySheet());
    }

    private static String home(Stack stack) {
        return "http://127.0.0.1:" + stack.api().port() + "/";
    }

    @Test
    void takesACampaignFromItsFileToATranscript(Stack stack, @TempDir Path folder) throws IOException {
        try (Browser browser = new Browser();
                FakeProvider provider = new FakeProvider(call -> answer(call).after(Duration.ofSeconds(1)))) {
            String file = Campaigns.sheets(stack.add(provider), 60, "name: " + NAME, "concurrency: 1");
            browser.open(home(stack));
            signIn(browser, Stack.OPERATOR_TOKEN);

            String id = start(browser, file, provider);
            pauseAndResume(browser, stack, id, provider);
            drillDown(browser);
            assertThat(browser.consoleErrors()).isEmpty();

            browser.press("Sign out");
            signIn(browser, Stack.READER_TOKEN);
            browser.awaitText(".message.assistant", MARKUP);
            assertThat(browser.texts("a, button"))
                    .contains("Materials")
                    .doesNotContain("New campaign", "Import answers", "Delete…");

            Path saved = Files.write(folder.resolve("report.html"), stack.api().download(id, "report", "html"));
            browser.open(saved.toUri().toString());
            browser.awaitText("h1", NAME);
            browser.click(FIRST_ARROW);
            browser.awaitText(CARD, "Strict test", "Holm p");
            assertThat(browser.consoleErrors()).isEmpty();
        }
    }

    private static void signIn(Browser browser, String token) {
        browser.type("[name=token]", token, Keys.ENTER);
        browser.awaitText("#menu", "Sign out");
        // Chromium logs every refusal, and this one is how the page learns that it needs a token.
        assertThat(browser.consoleErrors()).singleElement().asString().contains("/session", "401");
    }

    private static String start(Browser browser, String file, FakeProvider provider) {
        browser.press("New campaign");
        browser.type("#campaign-file", file, "seeed: 3");
        browser.awaitText(".mistakes", "Line " + (file.lines().count() + 1), "Nearest valid: seed");
        assertThat(browser.texts("button")).doesNotContain("Start campaign");
        assertThat(browser.consoleErrors()).allMatch(error -> error.matches(".*/plan .*400.*"));

        browser.type("#campaign-file", Keys.BACK_SPACE.toString().repeat("eed: 3".length()), "ed: 3");
        browser.awaitText(".plan", "60 calls", "Sample prompts", "80% power");
        assertThat(provider.calls()).isEmpty();
        // A slow typist is checked in mid-word.
        assertThat(browser.consoleErrors()).allMatch(error -> error.matches(".*/plan .*400.*"));
        browser.press("Start campaign");
        browser.awaitText("h1", NAME);
        return browser.address().replaceAll(".*/", "");
    }

    private static void pauseAndResume(Browser browser, Stack stack, String id, FakeProvider provider) {
        browser.awaitText(".state", "running");
        provider.awaitSold(2);
        browser.awaitText(".tiles", "trials/min");
        browser.press("Pause");
        browser.awaitText(".state", "paused");
        assertThat(stack.api().status(id).state()).isEqualTo(CampaignState.PAUSED);
        long done = stack.api()
                .awaitStatus(
                        id, status -> status.trials().done() == provider.calls().size())
                .trials()
                .done();
        browser.awaitText(".tiles", done + " of 60");
        browser.awaitText(".report", "PARTIAL: " + done + " of 60");

        provider.behave(DashboardTest::answer);
        browser.press("Resume");
        browser.awaitText(".state", "completed");
        browser.awaitText(".tiles", "60 of 60");
        assertThat(provider.sold()).isEqualTo(60);
    }

    private static void drillDown(Browser browser) {
        browser.awaitText(".report", "60 (100.0%)");
        browser.press("Strict test");
        // The design has one situation, which leaves the strict test nothing to compare.
        browser.awaitText(FIRST_ARROW, "?");
        browser.click(FIRST_ARROW);
        browser.awaitText(CARD, "Strict test", "Holm p");
        browser.press("Trials and transcripts");
        browser.awaitText(".pager", "1–25 of 30");
        browser.press("Next");
        browser.awaitText(".pager", "26–30 of 30");
        browser.awaitText(".transcript", "evoked");
        browser.awaitText(".message.assistant", MARKUP);
        assertThat(browser.texts("main img, main script, main em")).isEmpty();
    }

    @Test
    void thePageMayRunOnlyItsOwnScriptsAndCannotBeFramed(Stack stack) {
        Response page = RestAssured.get(home(stack));

        assertThat(page.statusCode()).isEqualTo(200);
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none';", "script-src 'self';", "frame-ancestors 'none'");
        assertThat(page.header("X-Frame-Options")).isEqualTo("DENY");
    }

    @Test
    void offersTheExamplesAsTheyStandInTheRepository(Stack stack) throws IOException {
        Response examples = stack.api().request().get("/examples");

        assertThat(examples.jsonPath().getList("name", String.class))
                .contains("papers/psychobench")
                .doesNotContain("providers");
        assertThat(examples.jsonPath().getString("find { it.name == 'framing' }.text"))
                .isEqualTo(
                        Files.readString(Path.of(System.getProperty("affectlab.checkout"), "examples/framing.yaml")));
    }
}
