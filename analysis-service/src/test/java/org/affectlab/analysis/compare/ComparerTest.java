package org.affectlab.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.Campaigns.InMemory;
import org.affectlab.analysis.compare.CampaignComparison.Line;
import org.affectlab.analysis.compare.CampaignComparison.Matching;
import org.affectlab.analysis.compare.CampaignComparison.Setting;
import org.affectlab.analysis.render.ReportFormat;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.table.Group;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.campaign.Budget;
import org.affectlab.contracts.campaign.CampaignFile;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ClassificationPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.CurvePlan;
import org.affectlab.contracts.plan.SharesPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Expected values are from SciPy 1.10 and statsmodels 0.13, by the function named beside each. */
class ComparerTest {
    private static final List<String> SCORE = List.of("score");
    private static final List<String> NONE = List.of();
    private static final TablePlan MEANS = new SummaryPlan("t", "T", Map.of(), List.of("g"), SCORE, null);
    /** Stands for a refusal among scores. */
    private static final double REFUSED = Double.NaN;

    private final Run a = new Run("real/a");
    private final Run b = new Run("real/b");

    @Test
    void pairsByKeyWhateverTheOrderOfTheDesigns() {
        a.scores("g=x", 10, 12, 11, 15, 14, 13).scores("g=y", 20, 22, 21, 25);
        b.scores("g=y", 21, 21, 23, 24.5).scores("g=x", 12, 15, 11, 19, 15, 16);
        Collections.shuffle(b.trials, new Random(1));
        CampaignComparison comparison = compare(MEANS);
        Line x = row(comparison, "g", "x", "score");
        Difference test = x.comparison().difference();
        // ttest_rel
        assertThat(test.test()).isEqualTo(Difference.Method.PAIRED);
        assertThat(test.t()).isCloseTo(3.605551275463989, within(1e-10));
        assertThat(test.p()).isCloseTo(0.015452621285895016, within(1e-12));
        assertThat(test.interval().low()).isCloseTo(0.6219392300515267, within(1e-8));
        assertThat(test.interval().high()).isCloseTo(3.7113941032818065, within(1e-8));
        assertThat(test.effect().g()).isCloseTo(0.8242564631316642, within(1e-10));
        // multipletests, over both groups and the share of answers
        assertThat(x.comparison().corrected().pHolm()).isCloseTo(0.04635786, within(1e-8));
        assertThat(x.changed()).isEqualTo(5);
        assertThat(test.arrow()).isEqualTo(Arrow.UP);
        assertThat(comparison.matching()).isEqualTo(new Matching(10, 0, 0, 0));
        assertThat(comparison.warnings()).isEmpty();
        assertThat(compare(MEANS, "alpha=0.02").totals().arrows()).isZero();
        assertThat(compare(MEANS, "alpha=0.02", "correction=none").totals().arrows())
                .isOne();
    }

    @Test
    void aMissingAnswerLeavesItsPairOutAndIsCounted() {
        a.scores("g=x", 10, 12, 11, 15, 14, 13, REFUSED, 500);
        b.scores("g=x", 12, 15, 11, 19, 15, 16, 900, REFUSED, 700);
        Line x = row(compare(MEANS), "g", "x", "score");
        assertThat(x.comparison().difference().p()).isCloseTo(0.015452621285895016, within(1e-12));
        assertThat(x.comparison().reference().mean()).isEqualTo(12.5);
        assertThat(x.comparison().reference().excluded()).isEqualTo(Map.of("refused", 1L, "unpaired", 1L));
        assertThat(x.comparison().group().excluded()).isEqualTo(Map.of("refused", 1L, "unpaired", 2L));
    }

    @Test
    void trialsThatHardlyMatchGetWelchsTest() {
        a.scores("g=x s=0", 10).scores("g=x s=1", 12, 11, 15, 14, 13).scores("g=only", 1);
        b.scores("g=x s=0", 12).scores("g=x s=2", 15, 11, 19, 15);
        CampaignComparison comparison = compare(MEANS);
        Line x = row(comparison, "g", "x", "score");
        assertThat(x.paired()).isFalse();
        // ttest_ind(equal_var=False)
        assertThat(x.comparison().difference().p()).isCloseTo(0.276512198184421, within(1e-12));
        assertThat(comparison.matching()).isEqualTo(new Matching(1, 6, 4, 0));
        assertThat(comparison.warnings()).singleElement().asString().startsWith("NOT COMPARED");
    }

    @Test
    void theSameKeyForAnotherTextIsNoPair() {
        a.scores("g=x", 1, 2, 3);
        b.stimulus = "another situation";
        b.scores("g=x", 1, 2, 4);
        assertThat(compare(MEANS).matching()).isEqualTo(new Matching(0, 3, 3, 3));
    }

    @Test
    void theStrictTestPairsTheMeansOfUnits() {
        a.scores("g=x s=0", 10, 12).scores("g=x s=1", 11, 15).scores("g=x s=2", 14, 13);
        b.scores("g=x s=0", 12, 15).scores("g=x s=1", 11, 19).scores("g=x s=2", 15, 16);
        CampaignComparison comparison = compare(
                new ContrastPlan("t", "T", Map.of(), Map.of(), List.of("g"), NONE, NONE, List.of("s"), SCORE, false));
        assertThat(comparison.tables())
                .as("the treated trials repeat the control's")
                .hasSize(2);
        Difference strict = comparison.tables().get(1).rows().get(0).strict().difference();
        // ttest_rel
        assertThat(strict.df()).isEqualTo(2);
        assertThat(strict.p()).isCloseTo(0.005865153227565682, within(1e-12));
    }

    @Test
    void aShiftWithoutSpreadHasNoTestAndIsNotHidden() throws IOException {
        a.scores("g=x", 3, 3, 3).scores("g=y", 0, 0, 0);
        b.scores("g=x", 5, 5, 5).scores("g=y", 0, 0, 0);
        CampaignComparison comparison = compare(MEANS);
        assertThat(row(comparison, "g", "y", "score").comparison().difference().interval())
                .isNull();
        assertThat(Campaigns.text(ReportFormat.TEXT.render(comparison)))
                .contains("Rows that allow no test: 2. The means differ in 1 of them.")
                .containsPattern("\\? \\+2\\.00 +3 pairs from 6 trials; 3 changed");
    }

    @Test
    void aSideWithoutAnswersIsNotCountedAsAnEqualMean() throws IOException {
        a.scores("g=x", 3, 4, 5, 6, 7, 8);
        b.scores("g=x", REFUSED, REFUSED, REFUSED, REFUSED, REFUSED, REFUSED);
        assertThat(Campaigns.text(ReportFormat.TEXT.render(compare(MEANS))))
                .contains("Rows that cannot be compared, because a side has no answer: 1.")
                .doesNotContain("The means differ");
    }

    @Test
    void sharesGetExactTests() {
        TablePlan shares = new SharesPlan("t", "T", Map.of(), List.of("g"), "word", List.of("n"));
        a.words("g=x", "nnnnnnnnnyyyyyyynnnn").words("g=y s=0", "yynnnnnnnn");
        b.words("g=x", "yyyyyyyyynnyyyyynnnn").words("g=y s=1", "yyyyyyyyynnn");
        CampaignComparison comparison = compare(shares);
        Difference paired = row(comparison, "g", "x", "word = y").comparison().difference();
        // binomtest(9, 11); Wald's interval for a table with half an observation more in each cell
        assertThat(paired.delta()).isEqualTo(0.35);
        assertThat(paired.p()).isCloseTo(0.0654296875, within(1e-12));
        assertThat(paired.interval().low()).isCloseTo(0.03967662, within(1e-8));
        assertThat(paired.interval().high()).isCloseTo(0.59668701, within(1e-8));
        Difference unpaired = row(comparison, "g", "y", "word = y").comparison().difference();
        // fisher_exact; confint_proportions_2indep(method="agresti-caffo")
        assertThat(unpaired.p()).isCloseTo(0.029973122852379817, within(1e-12));
        assertThat(unpaired.interval().low()).isCloseTo(0.12366754673446417, within(1e-8));
        assertThat(unpaired.interval().high()).isCloseTo(0.8049038818369645, within(1e-8));
    }

    @Test
    void anUnreadReplyIsWrongOnlyWhereTheMeasureSaysSo() {
        a.measure = ClassificationPlan.CORRECT;
        b.measure = ClassificationPlan.CORRECT;
        a.scores("g=x", 1, 1, 1, 0).scores("g=x e=1", 1);
        b.scores("g=x", 1, 0, REFUSED, REFUSED).add("g=x e=1", 0, TrialStatus.FAILED, Map.of(), Map.of(), List.of());
        CampaignComparison comparison = compare(new ClassificationPlan("t", "T", Map.of(), "g", null, null));
        Group all = row(comparison, "g", "x", "accuracy-all").comparison().group();
        assertThat(all.mean()).isCloseTo(0.25, within(1e-12));
        assertThat(all.excluded()).isEqualTo(Map.of("failed", 1L));
        Group parsed = row(comparison, "g", "x", "accuracy").comparison().group();
        assertThat(parsed.mean()).isEqualTo(0.5);
        assertThat(parsed.excluded()).isEqualTo(Map.of("refused", 2L, "failed", 1L));
    }

    @Test
    void aCurveIsComparedPointByPoint() {
        a.rounds(10, 12, 11, 15, 14, 13).scores("g=x", REFUSED);
        b.rounds(12, 15, 11, 19, 15, 16);
        CampaignComparison comparison = compare(CurvePlan.means("t", "T", NONE, "round", SCORE));
        Line second = row(comparison, "round", "2", "score");
        assertThat(second.comparison().difference().p()).isCloseTo(0.015452621285895016, within(1e-12));
        assertThat(second.comparison().reference().excluded()).isEqualTo(Map.of("refused", 1L));
        assertThat(row(comparison, "round", "1", "score").changed()).isZero();
    }

    @Test
    void namesWhatDiffersAndRefusesAnotherStudy() {
        InMemory first = campaign("c1", MEANS, a.scores("g=x", 1, 2));
        FrozenCampaign same = first.campaign();
        Sampling warm = new Sampling(1.0, null, null, null, null);
        CampaignFile file = new CampaignFile(
                "other",
                7,
                same.file().models(),
                3,
                warm,
                Budget.NONE,
                "c1",
                same.file().study());
        InMemory warmer = new InMemory(
                new FrozenCampaign("c2", "c1", same.createdAt(), file, same.design(), same.profiles(), null), a.trials);
        CampaignComparison comparison = Comparer.compare(first, warmer, Campaigns.query());
        assertThat(comparison.differences()).containsExactly(new Setting("sampling.temperature", null, "1.0"));
        assertThat(comparison.warnings())
                .map(warning -> warning.split(":")[0])
                .containsExactly("THE DESIGNS DIFFER", "SHARED REPLIES");

        InMemory ethics =
                new InMemory(Campaigns.frozen("n", "ethics", same.design().plan(), List.of("real/a"), 2), a.trials);
        assertThatThrownBy(() -> Comparer.compare(warmer, ethics, Campaigns.query()))
                .hasMessageContaining("different studies: questionnaire against ethics");
    }

    @Test
    void takesAModelOnlyWhereThereIsOneSensibleChoice() {
        Run c = new Run("real/c");
        InMemory two = campaign("c1", MEANS, a, b);
        InMemory three = campaign("c2", MEANS, a, b, c);
        assertThat(chosen(two, two)).containsExactly("real/a", "real/b");
        assertThat(chosen(two, two, "withModel=real/a")).containsExactly("real/b", "real/a");
        assertThat(chosen(two, three, "model=real/b")).containsExactly("real/b", "real/b");
        assertThat(chosen(three, campaign("c3", MEANS, c))).containsExactly("real/c", "real/c");
        assertThatThrownBy(() -> chosen(two, three)).hasMessageContaining("real/a, real/b");
        assertThatThrownBy(() -> chosen(three, three, "model=real/a")).hasMessageContaining("withModel");
        assertThatThrownBy(() -> chosen(two, two, "model=real/a", "withModel=real/a"))
                .hasMessageContaining("another model");
    }

    @ParameterizedTest
    @EnumSource
    void everyFormatSaysSimulatedExactlyWhenASideIs(ReportFormat format) throws IOException {
        a.scores("g=x", 1, 2, 3);
        b.scores("g=x", REFUSED, REFUSED, REFUSED);
        assertThat(Campaigns.text(format.render(compare(MEANS))))
                .contains("real/a", "real/b")
                .doesNotContain("SIMULATED", "NaN");
        InMemory simulated = campaign("c2", MEANS, new Run("sim/b").scores("g=x", 2, 4, 3));
        assertThat(Campaigns.text(
                        format.render(Comparer.compare(campaign("c1", MEANS, a), simulated, Campaigns.query()))))
                .contains("SIMULATED");
    }

    private static Stream<String> chosen(InMemory first, InMemory second, String... parameters) {
        return Contender.choose(first, second, Campaigns.query(parameters)).stream()
                .map(Contender::model);
    }

    private CampaignComparison compare(TablePlan table, String... parameters) {
        return Comparer.compare(campaign("c1", table, a), campaign("c2", table, b), Campaigns.query(parameters));
    }

    private static Line row(CampaignComparison comparison, String factor, String level, String measure) {
        return comparison.tables().get(1).rows().stream()
                .filter(row ->
                        level.equals(row.where().get(factor)) && row.measure().equals(measure))
                .findFirst()
                .orElseThrow();
    }

    private static InMemory campaign(String id, TablePlan table, Run... runs) {
        AnalysisPlan plan = new AnalysisPlan("T", 0.05, List.of(table), List.of(), null, Map.of(), List.of());
        List<String> models = Stream.of(runs).map(run -> run.model).toList();
        FrozenCampaign like = Campaigns.frozen("n", "questionnaire", plan, models, runs[0].trials.size());
        return new InMemory(
                new FrozenCampaign(id, id, like.createdAt(), like.file(), like.design(), like.profiles(), null),
                Stream.of(runs).flatMap(run -> run.trials.stream()).toList());
    }

    /** One model's trials. Values given together are the repeats of one combination of levels. */
    private static final class Run {
        final List<Trial> trials = new ArrayList<>();
        final String model;
        String measure = "score";
        String stimulus = "a situation";

        Run(String model) {
            this.model = model;
        }

        Run scores(String levels, double... scores) {
            for (int repeat = 0; repeat < scores.length; repeat++) {
                Map<String, Double> measures = new HashMap<>(Map.of(measure, scores[repeat]));
                measures.values().remove(REFUSED);
                add(
                        levels,
                        repeat,
                        measures.isEmpty() ? TrialStatus.REFUSED : TrialStatus.OK,
                        measures,
                        Map.of(),
                        List.of());
            }
            return this;
        }

        Run words(String levels, String letters) {
            IntStream.range(0, letters.length())
                    .forEach(i -> add(
                            levels,
                            i,
                            TrialStatus.OK,
                            Map.of(),
                            Map.of("word", letters.substring(i, i + 1)),
                            List.of()));
            return this;
        }

        /** Each score is the mean of two points in round 2. */
        Run rounds(double... scores) {
            for (int repeat = 0; repeat < scores.length; repeat++) {
                List<Trial.Point> series =
                        List.of(point(1, 7), point(2, scores[repeat] - repeat), point(2, scores[repeat] + repeat));
                add("g=curve", repeat, TrialStatus.OK, Map.of(), Map.of(), series);
            }
            return this;
        }

        private static Trial.Point point(int round, double score) {
            return new Trial.Point(Map.of("round", String.valueOf(round)), Map.of("score", score), Map.of());
        }

        void add(
                String levels,
                int repeat,
                TrialStatus status,
                Map<String, Double> measures,
                Map<String, String> words,
                List<Trial.Point> series) {
            trials.add(new Trial(
                    model,
                    trials.size(),
                    levels + "#" + repeat,
                    Campaigns.levels(levels),
                    repeat,
                    status,
                    null,
                    stimulus,
                    null,
                    measures,
                    words,
                    series,
                    List.of()));
        }
    }
}
