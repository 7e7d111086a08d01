package org.affectlab.analysis.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.compare.Comparer;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Difference.Method;
import org.affectlab.analysis.table.ContrastTable.Contrast;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.call.Reply;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ClassificationPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.CurvePlan;
import org.affectlab.contracts.plan.DirectionsPlan;
import org.affectlab.contracts.plan.SharesPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.contracts.plan.VariancePlan;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.junit.jupiter.api.Test;

/** The rules of inference, through a whole report. Expected values are from SciPy 1.17.1, by the function named. */
class InferenceTest {
    private static final List<String> NONE = List.of();
    private static final List<String> SCORE = List.of("score");
    private static final Sampling GREEDY = new Sampling(0.0, null, null, null, null);
    private static final double REFUSED = Double.NaN;

    private final List<Trial> trials = new ArrayList<>();
    private String model = "m";
    private Sampling sent = Sampling.UNSET;

    /** Repeats of one prompt, which is the text of the levels up to a bar. */
    private void add(String levels, double... scores) {
        for (double score : scores) {
            List<Message> messages = List.of(Message.user(levels.split(" \\| ")[0]));
            ChatRequest request = new ChatRequest(messages, GREEDY.withSeed((long) trials.size()), null, null);
            Reply reply = new Reply("", null, Reply.Finish.COMPLETE, List.of(), null, null, null, sent, Campaigns.NOON);
            long index =
                    trials.stream().filter(trial -> trial.model().equals(model)).count();
            boolean answered = !Double.isNaN(score);
            trials.add(new Trial(
                    model,
                    index,
                    levels + "#" + index,
                    Campaigns.levels(levels.replace("| ", "")),
                    0,
                    answered ? TrialStatus.OK : TrialStatus.REFUSED,
                    null,
                    null,
                    null,
                    answered ? Map.of("score", score) : Map.of(),
                    answered ? Map.of("word", score > 1 ? "high" : "low") : Map.of(),
                    answered
                            ? List.of(new Trial.Point(Map.of("round", "1"), Map.of("score", score), Map.of()))
                            : List.of(),
                    List.of(new Trial.Exchange(model, request, reply))));
        }
    }

    private static double[] times(int count, double value) {
        return DoubleStream.generate(() -> value).limit(count).toArray();
    }

    private static ContrastPlan contrast(List<String> pairOn, List<String> unit) {
        return new ContrastPlan(
                "c", "C", Map.of(), Map.of("arm", "control"), List.of("arm"), NONE, pairOn, unit, SCORE, false);
    }

    private Campaigns.InMemory campaign(String study, TablePlan... tables) {
        AnalysisPlan plan = new AnalysisPlan("T", 0.05, List.of(tables), List.of(), null, Map.of(), NONE);
        List<String> models = trials.stream().map(Trial::model).distinct().toList();
        return new Campaigns.InMemory(
                Campaigns.frozen("n", study, plan, models, trials.size() / models.size()), trials);
    }

    /** As it is stored and read again. */
    private Report report(TablePlan... tables) {
        return Json.read(Json.bytes(campaign("custom", tables).report()), Report.class);
    }

    private <R extends Row> R first(TablePlan table, Class<R> type) {
        return report(table).tables().get(0).rowsAs(type).get(0);
    }

    private Contrast row(List<String> pairOn, List<String> unit) {
        return first(contrast(pairOn, unit), Contrast.class);
    }

    private Difference difference() {
        return row(NONE, NONE).comparison().difference();
    }

    private void twoArmsInTwoWordings() {
        add("arm=control w=1", times(20, 10));
        add("arm=control w=2", times(20, 14));
        add("arm=treated w=1", times(20, 13));
        add("arm=treated w=2", times(20, 18));
    }

    @Test
    void copiesCountOnce() {
        sent = GREEDY;
        twoArmsInTwoWordings();

        Comparison row = row(NONE, NONE).comparison();

        assertThat(row.group().inWords()).isEqualTo("2 prompts from 40 trials");
        assertThat(row.difference().delta()).isEqualTo(3.5);
        assertThat(row.difference().tested()).isFalse();
    }

    @Test
    void aControlThatHappensNeverToErrMakesNoArrowAgainstSixWordings() {
        sent = GREEDY;
        for (int item = 0; item < 24; item++) {
            add("arm=control item=" + item, times(3, 1));
            for (int wording = 0; wording < 6; wording++) {
                add("arm=treated item=" + item + " w=" + wording, times(3, item < 7 && wording == 0 ? 0 : 1));
            }
        }

        Difference difference = row(List.of("item"), NONE).comparison().difference();

        // statsmodels 0.15.0, StratifiedTable([[[5, 1], [1, 0]]] * 7).test_null_odds(); ttest_rel would give 0.0053
        assertThat(difference.p()).isCloseTo(0.28008721081149635, within(1e-10));
        assertThat(difference.test()).isEqualTo(Method.MANTEL);
        assertThat(difference.arrow()).isEqualTo(Arrow.NONE);
    }

    @Test
    void aFindingQuotesNoIntervalThatItsExactTestContradicts() {
        for (int item = 0; item < 12; item++) {
            add("arm=control item=" + item, 5);
            add("arm=treated item=" + item, item < 4 ? 4 : 5);
        }

        // Four changes in one direction have p = 2 / 2⁴, while the t interval is −0.65 to −0.02.
        assertThat(row(List.of("item"), NONE).comparison().difference().p()).isCloseTo(0.125, within(1e-12));
        assertThat(report(contrast(List.of("item"), NONE)).findings().get(0))
                .contains("did not differ significantly")
                .doesNotContain("interval");
    }

    @Test
    void aFindingOnSharesTellsOfCopiesAndOfGroupsThatAreApart() {
        sent = GREEDY;
        add("arm=control", times(5, 0));
        add("arm=treated", times(5, 2));

        assertThat(report(new SharesPlan("s", "S", Map.of(), List.of("arm"), "word", List.of("high", "low")))
                        .findings()
                        .get(0))
                .contains("10 answered trials", "they are only 2.", "0.0% to 100.0%");
    }

    @Test
    void aTemperatureThatTheProviderDidNotTakeMakesNoCopies() {
        twoArmsInTwoWordings();

        assertThat(row(NONE, NONE).comparison().group().inWords()).isEqualTo("40 trials");
    }

    @Test
    void gamesThatOpenAlikeAreOneUnitHoweverTheyGoOn() {
        sent = new Sampling(1.0, 0.0, null, null, null);
        for (int opponent = 0; opponent < 8; opponent++) {
            add("arm=control | opponent=" + opponent, 10 + opponent);
            add("arm=treated | opponent=" + opponent, 60 + 2 * opponent);
        }

        assertThat(row(NONE, NONE).comparison().group().inWords()).isEqualTo("1 prompt from 8 trials");
        assertThat(row(List.of("opponent"), NONE).comparison().group().inWords())
                .isEqualTo("1 pair from 16 trials");
        assertThat(difference().arrow()).isEqualTo(Arrow.NONE);
    }

    @Test
    void copiesCountOnceBetweenTwoModels() {
        sent = GREEDY;
        twoArmsInTwoWordings();
        model = "other";
        add("arm=control w=1", times(20, 12));
        add("arm=control w=2", times(20, 19));
        add("arm=treated w=1", times(20, 14));
        add("arm=treated w=2", times(20, 21));
        Campaigns.InMemory both = campaign("custom", contrast(NONE, NONE));

        CampaignComparison comparison = Comparer.compare(both, both, Campaigns.query("correction=none"));

        assertThat(comparison.totals().tested()).isZero();
        assertThat(comparison.tables().get(1).rows().get(0).comparison().group().inWords())
                .isEqualTo("2 pairs from 80 trials");
    }

    @Test
    void intervalsThatOnlyDescribeCountCopiesOnce() {
        sent = GREEDY;
        add("arm=a w=1", times(10, 1));
        add("arm=a w=2", times(10, 3));
        SharesTable.Line share = first(new SharesPlan("s", "S", Map.of(), NONE, "word", NONE), SharesTable.Line.class);
        add("arm=a w=3", times(10, 8));
        CurveTable.Line point = first(CurvePlan.means("c", "C", NONE, "round", SCORE), CurveTable.Line.class);

        // binomtest(1, 2).proportion_ci(method="wilson"); t.interval of 1, 3 and 8
        assertThat(share.frequency().interval().low()).isCloseTo(0.09453120573423074, within(1e-9));
        assertThat(point.interval().high()).isCloseTo(12.956685895029597, within(1e-8));
        assertThat(point.group().inWords()).isEqualTo("30 trials, 3 distinct");
    }

    @Test
    void sharesOfVarianceCountCopiesOnce() {
        sent = GREEDY;
        double[] scores = {1, 2, 4, 5, 7, 9};
        for (int prompt = 0; prompt < scores.length; prompt++) {
            add("arm=" + prompt / 3 + " w=" + prompt, times(4, scores[prompt]));
        }

        VariancePlan plan = new VariancePlan("v", "V", Map.of(), List.of("arm"), SCORE);

        // f_oneway
        assertThat(first(plan, VarianceTable.Line.class).term().p()).isCloseTo(0.0325325251308041, within(1e-12));
    }

    @Test
    void anExampleThatADatasetHoldsTwiceIsOnePair() {
        sent = GREEDY;
        for (int example = 0; example < 12; example++) {
            add("arm=control text=" + example % 3 + " | label=x example=" + example, 0);
            add("arm=treated text=" + example % 3 + " | label=x example=" + example, 1);
        }
        trials.replaceAll(trial -> new Trial(
                model,
                trial.index(),
                trial.key(),
                trial.factors(),
                0,
                trial.status(),
                null,
                null,
                null,
                Map.of(ClassificationPlan.CORRECT, trial.measures().get("score")),
                trial.transcript()));

        ClassificationTable.Line accuracy = report(new ClassificationPlan("p", "P", Map.of(), "arm", "control", null))
                .tables()
                .get(0)
                .rowsAs(ClassificationTable.Line.class)
                .stream()
                .filter(line -> line.pairs() != null && line.measure().equals("accuracy"))
                .findFirst()
                .orElseThrow();

        assertThat(accuracy.pairs().n()).isEqualTo(3);
        assertThat(accuracy.difference().p()).isCloseTo(0.25, within(1e-12));
    }

    @Test
    void aChoiceMadeAlwaysAgainstNeverGetsFishersTest() {
        add("arm=control", times(20, 0));
        add("arm=treated", times(20, 1));

        // fisher_exact
        assertThat(difference().test()).isEqualTo(Method.FISHER);
        assertThat(difference().p()).isCloseTo(1.4508889103849688e-11, withinPercentage(1e-6));
        assertThat(difference().arrow()).isEqualTo(Arrow.UP);
    }

    @Test
    void aControlThatAcceptsEverythingIsNotCertain() {
        add("arm=control", times(12, 1));
        add("arm=treated", times(32, 1));
        add("arm=treated", times(4, 0));

        // fisher_exact
        assertThat(difference().p()).isCloseTo(0.5596669750231268, within(1e-12));
    }

    @Test
    void yesOrNoInPairsGetsMcNemarsTest() {
        for (int item = 0; item < 20; item++) {
            add("arm=control item=" + item, item < 9 ? 0 : 1);
            add("arm=treated item=" + item, item == 9 ? 0 : 1);
        }

        Comparison row = row(List.of("item"), NONE).comparison();

        // binomtest(9, 10)
        assertThat(row.difference().p()).isCloseTo(0.021484375, within(1e-12));
        assertThat(row.group().inWords()).isEqualTo("20 pairs from 40 trials");
    }

    @Test
    void aConstantControlOfTwoGetsAPermutationTest() {
        add("arm=control", 0.3, 0.3);
        add("arm=treated", 0.5, 0.5, 0.5, 0.5, 0.3, 0.3);

        // permutation_test of the absolute difference; Welch's test gives 0.025
        assertThat(difference().p()).isCloseTo(0.42857142857142855, within(1e-12));
        assertThat(campaign("emotion-appraisal", contrast(NONE, NONE))
                        .report()
                        .tables()
                        .get(0)
                        .rowsAs(Contrast.class))
                .singleElement()
                .extracting(row -> row.comparison().difference().test())
                .as("the published procedure stays")
                .isEqualTo(Method.WELCH);
    }

    @Test
    void answersThatAreRefusedInOneConditionMakeNoEffect() {
        add("arm=control offer=low", times(6, 0));
        add("arm=control offer=high", times(6, 1));
        add("arm=disgust offer=low", times(18, REFUSED));
        add("arm=disgust offer=high", times(18, 1));
        DirectionsPlan.Human people =
                new DirectionsPlan.Human(Map.of(), "score", DirectionsPlan.Direction.UP, null, null, null);

        Report report = report(contrast(NONE, NONE), directions(people));

        Comparison row = report.tables().get(0).rowsAs(Contrast.class).get(0).comparison();
        // fisher_exact, of the answers alone
        assertThat(row.difference().p()).isCloseTo(0.0015561450044208663, within(1e-12));
        assertThat(List.of(
                        row.arrow(),
                        row.corrected().arrowHolm(),
                        row.corrected().arrowBh()))
                .containsOnly(Arrow.NONE);
        assertThat(row.uneven()).isEqualTo(new Uneven(0.5, 0, new Difference.Interval(0, 0.5), 1.0, true, true));
        assertThat(report.warnings()).singleElement().asString().contains("m, disgust (50.0% against 0.0%)");
        assertThat(report.tables().get(1).rowsAs(DirectionsTable.Line.class))
                .filteredOn(line -> line.reference() == null)
                .hasSize(2)
                .allMatch(score -> score.group().mean() == null);
        assertThat(row(List.of("offer"), NONE).comparison().difference().delta())
                .as("on complete pairs")
                .isZero();
    }

    @Test
    void anEffectThatNoRefusalCouldMakeKeepsItsArrow() {
        add("arm=control", times(20, 0));
        add("arm=treated", times(17, 1));
        add("arm=treated", times(3, REFUSED));

        Comparison row = row(NONE, NONE).comparison();

        assertThat(row.arrow()).isEqualTo(Arrow.UP);
        assertThat(row.uneven().overturns()).isFalse();
    }

    @Test
    void oneWordingASideIsUntestedAndHasNotFailed() {
        add("arm=control", 1, 2, 3, 2, 2);
        add("arm=treated w=1", 9, 10, 11, 10, 10);

        Contrast row = row(NONE, List.of("w"));

        assertThat(row.strict()).isNull();
        assertThat(row.removedByStrict()).isFalse();
        assertThat(Json.MAPPER.valueToTree(row).get("strictOutcome").asText()).isEqualTo("untested");
    }

    @Test
    void aControlWithoutATextIsOneWording() {
        add("arm=control", 1, 2, 3, 2, 2);
        add("arm=treated w=1", 9, 11);
        add("arm=treated w=2", 11, 13);
        add("arm=treated w=3", 16, 18);

        Contrast row = row(NONE, List.of("w"));

        // ttest_ind([10, 12, 17], [2])
        assertThat(row.strict().difference().p()).isCloseTo(0.11835271951031301, within(1e-12));
        assertThat(row.strict().group().inWords()).isEqualTo("3 wordings from 6 trials");
        assertThat(row.strictOutcome()).isEqualTo(StrictOutcome.FAILED);
    }

    @Test
    void wordingsThatBothSidesShareArePairs() {
        double[][] means = {{10, 11}, {12, 15}, {17, 22}};
        for (int wording = 0; wording < means.length; wording++) {
            add("arm=control w=" + wording, means[wording][0] - 1, means[wording][0] + 1);
            add("arm=treated w=" + wording, means[wording][1] - 1, means[wording][1] + 1);
        }

        // ttest_rel
        assertThat(row(NONE, List.of("w")).strict().difference().p()).isCloseTo(0.12168993434632014, within(1e-12));
    }

    @Test
    void survivingBothTakesTheStrictTestsOwnCorrection() {
        add("arm=control", times(10, 1));
        add("arm=control", times(10, 3));
        for (int wording = 0; wording < 3; wording++) {
            // Against the control's mean of 2, t = 10 / √(4 · 4/3) on 2 degrees of freedom: p = 0.0494.
            add("arm=a w=" + wording, times(10, 10 + 2 * wording));
            add("arm=b w=" + wording, times(10, 1 + wording));
        }

        Contrast row = row(NONE, List.of("w"));

        assertThat(row.comparison().corrected().arrowHolm()).isEqualTo(Arrow.UP);
        assertThat(row.strictOutcome()).isEqualTo(StrictOutcome.HELD);
        assertThat(row.survivesBoth()).isFalse();
    }

    private static DirectionsPlan directions(DirectionsPlan.Human people) {
        return new DirectionsPlan("d", "D", "c", 0, NONE, List.of(people), "A paper");
    }

    private DirectionsTable.Line beside(double control, double treated, DirectionsPlan.Basis basis) {
        DirectionsPlan.Human people = new DirectionsPlan.Human(
                Map.of(), "score", DirectionsPlan.Direction.DOWN, control, treated, null, basis);
        return report(contrast(NONE, NONE), directions(people))
                .tables()
                .get(1)
                .rowsAs(DirectionsTable.Line.class)
                .get(0);
    }

    private static DirectionsPlan.Basis sizes(long control, Double controlSd, long treated, Double treatedSd) {
        return new DirectionsPlan.Basis(
                false, new DirectionsPlan.People(control, controlSd), new DirectionsPlan.People(treated, treatedSd));
    }

    @Test
    void peopleHaveADirectionOnlyByATestOrByTheirSource() {
        add("arm=control", times(20, 1));
        add("arm=treated", times(20, 0));

        for (DirectionsPlan.Basis bare : Arrays.asList(new DirectionsPlan.Basis(false, null, null), null)) {
            DirectionsTable.Line line = beside(0.5, 0.499, bare);
            assertThat(line.human().direction()).isEqualTo(Arrow.NONE);
            assertThat(line.agrees()).isNull();
        }
        assertThat(beside(0.5, 0.499, sizes(1000, null, 1000, null)).human().direction())
                .isEqualTo(Arrow.NONE);
        assertThat(beside(0.5, 0.499, new DirectionsPlan.Basis(true, null, null))
                        .agrees())
                .isTrue();
        // fisher_exact of 34 in 155 against 109 in 152; ttest_ind_from_stats
        DirectionsTable.Line framing = beside(0.72, 0.22, sizes(152, null, 155, null));
        assertThat(framing.human().p()).isCloseTo(7.293061194914207e-19, withinPercentage(1e-6));
        assertThat(framing.agrees()).isTrue();
        assertThat(beside(52, 45, sizes(40, 10.0, 50, 12.0)).human().p())
                .isCloseTo(0.0033301822202279384, within(1e-12));
    }

    @Test
    void everyKindOfPlanHasANameInJson() {
        assertThat(Arrays.stream(TablePlan.class
                                .getAnnotation(JsonSubTypes.class)
                                .value())
                        .<Class<?>>map(JsonSubTypes.Type::value))
                .containsExactlyInAnyOrder(TablePlan.class.getPermittedSubclasses());
    }
}
