package org.affectlab.analysis.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.Campaigns.Scores;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.json.Sha256;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.HumanSample;
import org.affectlab.contracts.plan.LevelsPlan;
import org.affectlab.contracts.plan.Moments;
import org.affectlab.contracts.trial.Trial;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class HtmlRendererTest {
    private static final HumanSample HUMANS = new HumanSample(
            "Adults",
            "A source",
            Map.of(),
            List.of(new HumanSample.Cell(
                    Map.of("factor", "Anger-0"),
                    "score",
                    new Moments(16, 10, 2),
                    new Moments(16, 14, 2),
                    new Moments(16, 4, 1))));

    /** Model a falls by 8 where people rise by 4, and model b rises by 10. */
    private static Document page(String name, String emotion) throws IOException {
        List<Trial> trials = new ArrayList<>();
        for (String model : List.of("real/a", "real/b")) {
            double evoked = model.equals("real/a") ? 12 : 30;
            trials.addAll(new Scores(model)
                    .add("condition=default", 19, 20, 21)
                    .add(
                            "condition=evoked factor=Anger-0 situation=0 emotion=" + emotion,
                            evoked - 1,
                            evoked,
                            evoked + 1)
                    .trials);
        }
        AnalysisPlan plan = Campaigns.emotionPlan(Scores.KEY, HUMANS, List.of());
        return parse(new Campaigns.InMemory(
                Campaigns.frozen(name, "emotion-appraisal", plan, List.of("real/a", "real/b"), 6), trials));
    }

    private static Document parse(Campaigns.InMemory campaign) throws IOException {
        return Jsoup.parse(Campaigns.text(ReportFormat.HTML.render(campaign.report())));
    }

    private static List<Element> arrows(Document page) {
        return page.expectFirst(".grid:has(.strict) tbody tr").select("button");
    }

    private static Element cardOf(Element button) {
        return button.root().expectFirst("#" + button.attr("popovertarget"));
    }

    private static List<String> line(Element card, String name) {
        return card.select("tr").stream()
                .filter(row -> row.child(0).text().equals(name))
                .flatMap(row -> row.select("td").stream())
                .map(Element::text)
                .toList();
    }

    @Test
    void modelsStandBesidePeopleWithDisagreementMarked() throws IOException {
        List<Element> arrows = arrows(page("n", "Anger"));

        assertThat(arrows).extracting(cell -> cell.child(0).text()).containsExactly("↓ −8.0 °≠", "↑ +10.0 °", "↑ +4.0");
        assertThat(arrows).extracting(cell -> cell.select(".unlike").size()).containsExactly(1, 0, 0);
        // One situation is one observation, which no test can be made of.
        assertThat(arrows).extracting(cell -> cell.select(".strict").text()).containsExactly("? −8.0", "? +10.0", "");
    }

    @Test
    void aCellOpensItsOwnStatisticsBesideTheStrictTestAndThePeoples() throws IOException {
        List<Element> arrows = arrows(page("n", "Anger"));
        Element card = cardOf(arrows.get(1));

        assertThat(card.attr("data-table")).isEqualTo("by-factor");
        assertThat(Json.MAPPER.readTree(card.attr("data-where")))
                .isEqualTo(Json.MAPPER.valueToTree(Map.of("model", "real/b", "emotion", "Anger", "factor", "Anger-0")));
        assertThat(card.expectFirst("tr").select("th").eachText())
                .containsExactly("Statistics", "Strict test", "People");
        assertThat(line(card, "n")).containsExactly("3 trials", "1 wording from 3 trials", "16 people");
        // 10 / √(2/3), and 4 / (1/√16).
        assertThat(line(card, "t")).containsExactly("12.25", "", "16.00");
        assertThat(line(cardOf(arrows.get(2)), "t")).containsExactly("16.00");
    }

    @Test
    void aRegroupedRowStillNamesItsOwnLevels() throws IOException {
        AnalysisPlan plan = new AnalysisPlan(
                "Levels",
                0.05,
                List.of(new LevelsPlan("levels", "Levels", Map.of(), List.of("language"), List.of(), List.of("score"))),
                List.of(),
                null,
                Map.of("language", Map.of("fr", "French")),
                List.of());
        Scores scores = new Scores("real/a").add("language=fr", 1, 2, 3).add("language=de", 4, 5, 6);

        Element cell = parse(Campaigns.complete(plan, scores.trials)).expectFirst("tr:contains(French) button");

        assertThat(cardOf(cell).attr("data-where")).isEqualTo("{\"model\":\"real/a\",\"language\":\"fr\"}");
    }

    @Test
    void loadsNothingAndAdmitsOnlyItsOwnStyle() throws IOException {
        Document page = page("n", "Anger");
        byte[] style = page.expectFirst("head style").data().getBytes(StandardCharsets.UTF_8);

        assertThat(page.select("script, link, iframe, [src], [href]:not([href^=#])"))
                .isEmpty();
        assertThat(page.expectFirst("meta[http-equiv=Content-Security-Policy]").attr("content"))
                .startsWith("default-src 'none'; style-src 'sha256-"
                        + Base64.getEncoder().encodeToString(Sha256.of(style)) + "';");
    }

    @Test
    void usersTextStaysText() throws IOException {
        String markup = "\"'></title></pre><img/src/onerror>&lt;";

        Document page = page(markup + "\033", markup);

        assertThat(page.select("img")).isEmpty();
        assertThat(page.title()).endsWith(markup + "\\u001b");
        assertThat(page.select("tbody th").eachText()).contains(markup);
        assertThat(Json.MAPPER
                        .readTree(cardOf(arrows(page).get(0)).attr("data-where"))
                        .get("emotion")
                        .asText())
                .isEqualTo(markup);
    }
}
