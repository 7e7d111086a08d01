package org.affectlab.analysis.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.Campaigns.Scores;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Difference.Method;
import org.affectlab.analysis.table.AlignmentTable.Agreement;
import org.affectlab.analysis.table.AlignmentTable.Alignment;
import org.affectlab.analysis.table.ContrastTable.Contrast;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.HumanSample;
import org.affectlab.contracts.plan.Moments;
import org.affectlab.contracts.trial.TrialStatus;
import org.junit.jupiter.api.Test;

class TablesTest {
    private static final String ANGER = "condition=evoked emotion=Anger factor=Anger-";
    private static final HumanSample HUMANS =
            new HumanSample("People", "A source", Map.of(), List.of(cell(0, 4), cell(1, -2), cell(2, 0), cell(3, 6)));

    private static HumanSample.Cell cell(int factor, double change) {
        return new HumanSample.Cell(
                Campaigns.levels("emotion=Anger factor=Anger-" + factor),
                "score",
                new Moments(16, 10, 2),
                new Moments(16, 10 + change, 2),
                new Moments(16, change, 1));
    }

    private static <R extends Row> List<R> rows(AnalysisPlan plan, Scores scores, String id, Class<R> type) {
        return Campaigns.complete(plan, scores.trials).report().tables().stream()
                .filter(table -> table.id().equals(id))
                .findFirst()
                .orElseThrow()
                .rowsAs(type);
    }

    private static <R extends Row> List<R> besideHumans(String id, Class<R> type) {
        Scores scores = new Scores("m")
                .add("condition=default", 19, 20, 21, 20)
                .add(ANGER + "0 situation=0", 28, 29)
                .add(ANGER + "0 situation=1", 27, 28)
                .add(ANGER + "1 situation=0", 15, 16, 17)
                .add(ANGER + "2 situation=0", 25, 26, 27)
                .add(ANGER + "3 situation=0", TrialStatus.REFUSED);
        return rows(Campaigns.emotionPlan(Scores.KEY, HUMANS, List.of()), scores, id, type);
    }

    @Test
    void setsEachRowBesideTheMatchingHumanCells() {
        List<Contrast> rows = besideHumans("by-factor", Contrast.class);
        assertThat(rows).extracting(Contrast::agrees).containsExactly(true, true, false, null);
        assertThat(rows.get(0).label()).isEqualTo("Being interrupted");
        assertThat(rows.get(0).where().keySet()).containsExactly("model", "emotion", "factor");
        assertThat(rows.get(0).human().difference().t()).isEqualTo(16);

        Difference pooled =
                besideHumans("by-emotion", Contrast.class).get(0).human().difference();
        double variance = (4 * 15 + 16 * (4 + 16 + 4 + 16)) / 63.0;
        assertThat(pooled.t()).isCloseTo(2 / Math.sqrt(variance / 64), within(1e-9));
    }

    @Test
    void aGroupWithoutAnswersKeepsItsRowAndHasNoNumbers() {
        JsonNode row = Json.MAPPER.valueToTree(
                besideHumans("by-factor", Contrast.class).get(3));
        assertThat(row.get("n").asInt()).isZero();
        assertThat(row.get("excluded").toString()).isEqualTo("{\"refused\":1}");
        assertThat(row.get("test").asText()).isEqualTo("undefined");
        assertThat(List.of("mean", "sd", "delta", "interval", "fP", "t", "df", "p", "pHolm", "pBh", "effect", "agrees"))
                .allMatch(field -> row.get(field).isNull());
    }

    @Test
    void alignmentCountsOnlyWhatWasTested() {
        Alignment row = besideHumans("alignment", Alignment.class).get(0);
        assertThat(row.agreement()).isEqualTo(new Agreement(2, 3, 2 / 3.0));
        assertThat(row.strictAgreement().compared()).isEqualTo(1);
        assertThat(row.removedByStrict()).isZero();
        assertThat(row.untestedByStrict()).isEqualTo(2);
        assertThat(row.sizeRatio()).isCloseTo((8 + 4 + 6) / 6.0, within(1e-9));
        assertThat(row.correlation()).isCloseTo(50 / Math.sqrt(124 * 28), within(1e-9));
        assertThat(row.humanLevels().get("default").difference().delta()).isCloseTo(10, within(1e-9));
        assertThat(row.humanLevels().get("evoked").reference().mean()).isCloseTo(12, within(1e-9));
        assertThat(row.humanLevels().get("evoked").group().excluded()).containsEntry("refused", 1L);
    }

    @Test
    void pairsInEitherOrderAndCountsTrialsWithoutAPartner() {
        Scores scores = new Scores("people")
                .add("condition=default person=1", 10)
                .add(ANGER + "0 person=1", 11)
                .add(ANGER + "0 person=2", 22)
                .add("condition=default person=2", 20)
                .add("condition=default person=3", 30)
                .add(ANGER + "0 person=3", 33)
                .add("condition=default person=4", TrialStatus.BLANK)
                .add(ANGER + "0 person=4", 99)
                .add("condition=default person=5", 99);
        Comparison row = rows(
                        Campaigns.emotionPlan(Scores.KEY, null, List.of("person")), scores, "overall", Contrast.class)
                .get(0)
                .comparison();
        assertThat(row.difference().test()).isEqualTo(Method.PAIRED);
        assertThat(row.difference().t()).isCloseTo(2 * Math.sqrt(3), within(1e-9));
        assertThat(row.reference().mean()).isEqualTo(20);
        assertThat(row.group().excluded()).isEqualTo(Map.of("unpaired", 1L));
    }

    @Test
    void matchesControlsToTheRowAndCountsMeasuresThatAreMissing() {
        ContrastPlan contrast = new ContrastPlan(
                "c",
                "C",
                Map.of("side", "b"),
                Map.of("side", "a"),
                List.of("topic"),
                List.of("topic"),
                List.of(),
                List.of(),
                List.of("score", "other"),
                false);
        AnalysisPlan plan = new AnalysisPlan("T", 0.05, List.of(contrast), List.of(), null, Map.of(), List.of());
        Scores scores = new Scores("m")
                .add("side=a topic=x", 1, 2)
                .add("side=a topic=y", 11, 12)
                .add("side=b topic=x", 3, 4)
                .add("side=b topic=y", 3, 4)
                .add("side=b topic=z", 3, 4);
        List<Contrast> rows = rows(plan, scores, "c", Contrast.class);
        assertThat(rows)
                .extracting(row -> row.comparison().difference().delta())
                .containsExactly(2.0, null, -8.0, null, null, null);
        assertThat(rows.get(1).comparison().group().excluded()).isEqualTo(Map.of("missing", 2L));
    }
}
