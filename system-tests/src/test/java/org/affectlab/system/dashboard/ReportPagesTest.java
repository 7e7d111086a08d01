package org.affectlab.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import org.affectlab.system.harness.Lengthy;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SystemTest
@Lengthy
class ReportPagesTest {
    private static final String CARD = ".card:popover-open";

    private final Browser browser = new Browser();
    private final Stack stack;

    ReportPagesTest(Stack stack) {
        this.stack = stack;
    }

    @AfterEach
    void close() {
        browser.close();
    }

    private String run(String models, String study) {
        return stack.api()
                .complete("{name: pages, models: [" + models + "], sampling: {temperature: 1}, study: " + study + "}")
                .id();
    }

    private String emotions(String models) {
        return run(
                models,
                "{kind: emotion-appraisal, instrument: PANAS@builtin, situations: builtin, emotions: [Anger, Fear], situationsPerFactor: 2, defaultOrders: 6, evokedOrders: 1}");
    }

    private static void awaitFile(Path file) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(file).exists());
    }

    @Test
    void theViewSurvivesAReloadAndBackAndNamesItsDownloads(@TempDir Path folder) {
        String id = emotions("sim/humanlike");
        browser.visit(stack, "campaigns/" + id + "/report");
        browser.press("Strict test");
        browser.type("#alpha", "0.05");
        browser.press("Re-analyse");
        browser.awaitText(".report", "DEPARTURE");
        browser.script("scrollTo(0, 900)");
        browser.awaitTrue("history.state?.top === 900");

        browser.reload();
        browser.awaitTrue("scrollY === 900 && document.querySelector('[value=strict]').checked");
        assertThat(browser.texts(".report dfn")).contains("↑ ↓");
        browser.downloadTo(folder);
        browser.script("document.getElementById('tab-downloads').click()");
        browser.awaitText("main", "re-analysed (alpha 0.05)");
        browser.click(".files button");
        awaitFile(folder.resolve(id + "-report-alpha-0.05.html"));
        browser.back();
        browser.awaitTrue("scrollY === 900 && document.querySelector('[value=strict]')?.checked");

        browser.press("Campaigns");
        browser.type("[type=search]", id);
        browser.reload();
        browser.awaitTrue("document.querySelectorAll('.campaigns li').length === 1");
    }

    @Test
    void modelsAreChosenWithinAndAcrossCampaigns() {
        String first = emotions("sim/humanlike, sim/flat");
        String second = emotions("sim/sloppy, sim/quirky");

        browser.visit(stack, "campaigns/" + first + "/compare?with=" + second + "&alpha=0.05");
        browser.awaitText(".report", "sim/sloppy", "0.05", "in percent");
        browser.choose("#withModel", "sim/quirky");
        browser.awaitText(".report", "sim/quirky");
        browser.choose("#with", "Another model of this campaign");
        browser.awaitText(".report", "sim/flat", "sim/humanlike");
        browser.press("Several side by side");
        browser.click("#with-" + second);
        browser.awaitText(".report", "D: sim/quirky", "SIMULATED: answers in A, B, C, D");
    }

    @Test
    void changingAnEmotionDropsItsFactorAndOffersOnlyItsOwn() {
        browser.visit(stack, "campaigns/" + emotions("sim/flat") + "/trials?emotion=Anger&factor=Anger-0");
        browser.choose("#filter-emotion", "Fear");

        browser.awaitText(".pager", "of 10");
        assertThat(browser.texts("#filter-factor option")).hasSize(1 + 5).contains("Social Fears");
    }

    @Test
    void aCellOpensItsOwnValues() {
        String game = run("sim/humanlike", "{kind: public-goods, emotions: [neutral], rounds: 3, repeats: 3}");
        JsonNode cell = stack.api().report(game).rows("contribution-by-round").get(0);
        browser.visit(stack, "campaigns/" + game + "/report");
        open("contribution-by-round", "Trials and transcripts");
        browser.awaitText(
                ".cell", "contribution at round 1: n = " + cell.get("n").asInt() + " trials");
        assertThat(Double.parseDouble(browser.texts(".cell b").get(0).replaceAll(".*mean |\\.$", "")))
                .isCloseTo(cell.get("mean").asDouble(), within(1e-3));
        assertThat(browser.texts(".trials small"))
                .isNotEmpty()
                .allMatch(text -> text.startsWith("contribution at round 1: "));

        JsonNode share = stack.api()
                .report(game)
                .json()
                .get("tables")
                .valueStream()
                .filter(table -> table.get("kind").asText().equals("shares"))
                .findFirst()
                .orElseThrow();
        browser.visit(stack, "campaigns/" + game + "/report");
        open(share.get("id").asText(), "Trials and transcripts");
        browser.awaitText(
                ".cell",
                " = " + share.at("/rows/0/word").asText() + ": "
                        + share.at("/rows/0/count").asInt() + " of "
                        + share.at("/rows/0/n").asInt());

        String reliability = run(
                "sim/humanlike",
                "{kind: reliability, templates: [t1, t2, t3], wordings: [v1], languages: [En], labels: [digits], directions: [forward], orders: 2, repeats: 1}");
        browser.visit(stack, "campaigns/" + reliability + "/report");
        open("levels", "Reference trials");
        browser.awaitText(".cell", "n = 4 trials");
    }

    private void open(String table, String link) {
        browser.awaitText(".report", "Findings");
        Object card = browser.script(
                "return document.querySelector(`.card[data-table='${arguments[0]}'][data-where*=model]`).id", table);
        browser.script("document.querySelector(`[popovertarget=${arguments[0]}]`).click()", card);
        browser.awaitText(CARD, link);
        browser.press(link);
    }

    @Test
    void psychoBenchsLayoutTakesAChoiceOfInstrument(@TempDir Path folder) {
        String id = run("sim/flat", "{kind: questionnaire, instruments: [FFI-short, Types-short], orders: 2}");
        browser.visit(stack, "campaigns/" + id + "/downloads");
        browser.downloadTo(folder);
        browser.choose("[name=instrument]", "Types-short");
        browser.script(
                "[...document.querySelectorAll('.files button')].find(button => button.textContent.startsWith('PsychoBench')).click()");

        Path file = folder.resolve(id + "-psychobench-instrument-Types-short.csv");
        awaitFile(file);
        assertThat(file).content().contains("Meeting new people");
    }

    @Test
    void aCampaignThatIsDeletedElsewhereSaysSoOnce() {
        String id = emotions("sim/flat");
        browser.visit(stack, "campaigns/" + id + "/report");
        browser.awaitText(".report", "Findings");
        stack.command().run("delete", id).expect(0);

        browser.awaitText("main", "has been deleted");
        assertThat(browser.texts(".report, .notice")).hasSize(1);
    }

    @Test
    void noNumberIsCutAtALaptopsWidthAndAPhoneFadesWhatItCannotShow() {
        browser.resize(1280);
        browser.visit(
                stack,
                "campaigns/"
                        + run("sim/humanlike", "{kind: bargaining, emotions: all, inductions: [simple], repeats: 6}")
                        + "/report");
        browser.awaitText(".report", "Findings");
        browser.script("document.querySelectorAll('details').forEach(part => part.open = true)");

        browser.awaitTrue(
                "[...document.querySelectorAll('.grid')].every(grid => grid.scrollWidth <= grid.clientWidth || getComputedStyle(grid).maskImage !== 'none')");
        browser.awaitTrue(
                "[...document.querySelectorAll('.text > .grid')].filter(grid => grid.querySelector('button')).every(grid => grid.scrollWidth <= grid.clientWidth)");
        browser.resize(390);
        browser.awaitTrue("document.documentElement.scrollWidth <= innerWidth");
        browser.awaitTrue(
                "[...document.querySelectorAll('.grid')].every(grid => grid.scrollWidth <= grid.clientWidth || getComputedStyle(grid).maskImage !== 'none')");
    }
}
