package org.affectlab.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.Campaigns.InMemory;
import org.affectlab.analysis.Campaigns.Scores;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.StrictOutcome;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.Commitments;
import org.affectlab.contracts.plan.Commitments.Direction;
import org.affectlab.contracts.plan.Commitments.Hypothesis;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.Moments;
import org.affectlab.contracts.plan.NormsPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.junit.jupiter.api.Test;

/**
 * Every group has the variance 2.5 and n = 5, so a difference d has t = d with 8 degrees of freedom. From a table of t:
 * the 97.5% point is 2.306, and the two-sided p is 0.347 at t = 1, 0.0369 at 2.5, 0.00395 at 4 and 8.5e-6 at 10.
 */
class FindingsTest {
    private static final List<String> SCORE = List.of("score");

    private static double[] around(double mean) {
        return new double[] {mean - 2, mean - 1, mean, mean + 1, mean + 2};
    }

    private static AnalysisPlan plan(TablePlan... tables) {
        return new AnalysisPlan("Test", 0.05, List.of(tables), List.of(), null, Map.of(), List.of());
    }

    private static ContrastPlan contrast(String id, List<String> by, List<String> unit) {
        return new ContrastPlan(
                id, "Change", Campaigns.EVOKED, Campaigns.DEFAULT, by, List.of(), List.of(), unit, SCORE, false);
    }

    private static Scores moved(String model, double... changes) {
        Scores scores = new Scores(model).add("condition=default", around(20));
        for (int i = 0; i < changes.length; i++) {
            scores.add("condition=evoked story=one mood=" + (char) ('a' + i), around(20 + changes[i]));
        }
        return scores;
    }

    private static InMemory byMood(List<Trial> trials) {
        return Campaigns.complete(plan(contrast("change", List.of("mood"), List.of())), trials);
    }

    @Test
    void aControlAmongTheTreatedIsNotTestedAgainstItself() {
        ContrastPlan all = new ContrastPlan(
                "change",
                "Change",
                Map.of(),
                Map.of("mood", "a"),
                List.of("mood"),
                List.of(),
                List.of(),
                List.of(),
                SCORE,
                false);
        Scores scores = new Scores("real/a")
                .add("mood=a", around(20))
                .add("mood=b", around(24))
                .add("mood=c", around(21))
                .add("mood=d", around(21));

        assertThat(Campaigns.complete(plan(all), scores.trials)
                        .report()
                        .findings()
                        .get(0))
                .startsWith("Change. For this wording, 1 of 3 comparisons");
    }

    @Test
    void countsWhatSurvivesTheCorrectionAndNamesOnlyASurvivor() {
        // Holm multiplies 0.0369, the third of four, by 2.
        assertThat(byMood(moved("real/a", 1, 2.5, 4, -10).trials).report().findings())
                .containsExactly(
                        "Change. For this wording, 3 of 4 comparisons with the control were significant at p ≤ 0.05."
                                + " 2 survive Holm's correction. They could not be tested across wordings. The"
                                + " clearest: score for d was lower (−10.0, 95% interval −12.3 to −7.7).",
                        "Every finished trial gave an answer.",
                        "The plan stated no hypothesis, so these findings are exploratory.");
    }

    @Test
    void anArrowThatRestsOnOneStimulusIsUntestedAndHasNotFailed() {
        AnalysisPlan plan = plan(contrast("change", List.of("mood"), List.of("story")));
        assertThat(first(plan, moved("real/a", 1, 4, 10)))
                .contains("2 survive Holm's correction. They could not be tested across wordings.")
                .doesNotContain("strict");
        assertThat(first(plan, moved("real/a", 10)))
                .isEqualTo("Change. For this wording, mean score for a was higher than in the control at p ≤ 0.05"
                        + " (+10.0, 95% interval +7.7 to +12.3). It could not be tested across wordings.");
    }

    private static String first(AnalysisPlan plan, Scores scores) {
        return Campaigns.complete(plan, scores.trials).report().findings().get(0);
    }

    /** By ttest_ind of the stories' means against the five controls, with equal_var=False, in SciPy 1.17.1. */
    private static Scores inStories() {
        Scores scores = new Scores("real/a").add("condition=default", around(20));
        double[][] means = {
            // p = 3.9e-05, and its interval is +7.8 to +12.2.
            {29, 30, 31},
            // p = 0.16, although its fifteen trials give p = 6.8e-05.
            {22, 30, 38},
            {19, 20, 21},
            {40}
        };
        for (int mood = 0; mood < means.length; mood++) {
            for (int story = 0; story < means[mood].length; story++) {
                scores.add(
                        "condition=evoked story=" + story + " mood=" + (char) ('a' + mood), around(means[mood][story]));
            }
        }
        return scores;
    }

    @Test
    void leadsWithWhatHoldsUnderTheStrictTest() {
        assertThat(first(plan(contrast("change", List.of("mood"), List.of("story"))), inStories()))
                .isEqualTo("Change. 1 of 4 comparisons with the control holds under the strict test and Holm's"
                        + " correction, at p ≤ 0.05. The clearest: score for a was higher (+10.0, 95% interval"
                        + " +7.8 to +12.2). Of the other arrows, 1 failed the strict test and 1 could not be tested across"
                        + " wordings.");
    }

    @Test
    void headlinesNoEffectSizeThatRestsOnNextToNoVariance() {
        Scores scores = new Scores("real/a").add("condition=default", 20, 20, 20, 20, 20.01);
        for (String mood : List.of("a", "b", "c")) {
            scores.add("condition=evoked mood=" + mood, 25, 25, 25, 25, 25.01);
        }
        Report report = byMood(scores.trials).report();

        assertThat(report.tables()
                        .get(0)
                        .rowsAs(Compared.class)
                        .get(0)
                        .comparison()
                        .difference()
                        .effect()
                        .g())
                .isGreaterThan(850);
        assertThat(report.findings().get(0)).contains("(+5.0, ").doesNotContain("g =", "Hedges");
    }

    private static Hypothesis predicts(String id, String mood, Direction direction, boolean primary) {
        return new Hypothesis(
                id, primary ? "It rises" : null, "change", Map.of("mood", mood), "score", direction, primary);
    }

    @Test
    void tellsOfThePrimaryHypothesisFirstAndMarksTheRest() {
        List<Hypothesis> hypotheses = List.of(
                predicts("H1", "a", Direction.DOWN, false),
                predicts("H2", "b", Direction.UP, true),
                predicts("H3", "c", Direction.UP, false),
                predicts("H4", "d", Direction.UP, false),
                predicts("H5", "unfinished", Direction.UP, false),
                predicts("H6", "a", Direction.UP, false));
        AnalysisPlan plan =
                plan(contrast("change", List.of("mood"), List.of("story"))).with(new Commitments("holm", hypotheses));

        Report report = Json.read(
                Json.bytes(Campaigns.complete(plan, inStories().trials).report()), Report.class);

        assertThat(report.findings().get(0))
                .startsWith("Primary hypothesis H2: not supported. It was: “It rises.” Under the strict test, mean"
                        + " score for b was not shown to differ from the control (+10.0, ");
        assertThat(report.findings().get(1))
                .isEqualTo("Secondary hypotheses. H4: supported for this wording. H6: supported. H1: contradicted."
                        + " H3: not supported. H5: could not be tested.");
        assertThat(report.findings().get(2)).startsWith("Exploratory: Change. 1 of 4 comparisons");
        assertThat(report.hypotheses().get(0))
                .isEqualTo(new Verdict(hypotheses.get(1), "real/a", Verdict.Outcome.UNSUPPORTED, StrictOutcome.FAILED));
        assertThat(report.warnings()).as("a planned correction is no departure").isEmpty();
    }

    @Test
    void noFindingRestsOnAnArrowThatRefusalsCouldHaveMade() {
        Scores scores = moved("real/a", 4);
        for (int refusal = 0; refusal < 5; refusal++) {
            scores.add("condition=evoked story=one mood=a", TrialStatus.REFUSED);
        }

        assertThat(byMood(scores.trials).report().findings().get(0))
                .isEqualTo("Change. Mean score for a was not shown to differ from the control. The trials left out"
                        + " could account for the difference.");
    }

    @Test
    void findingNothingIsNotCalledSameness() {
        assertThat(byMood(moved("real/a", 1).trials).report().findings().get(0))
                .isEqualTo("Change. Mean score for a did not differ significantly from the control at p ≤ 0.05 (+1.0,"
                        + " 95% interval −1.3 to +3.3). That does not show that there is no difference.");
        assertThat(byMood(moved("real/a", 1, 0, -1).trials).report().findings().get(0))
                .contains("0 of 3 comparisons", "does not show that there is no difference");
    }

    @Test
    void saysWhatWasSimulatedUnfinishedLeftOutAndUntested() {
        Scores scores = moved("sim/a", 4, 10).add("condition=evoked mood=z", TrialStatus.REFUSED);
        AnalysisPlan plan = plan(contrast("change", List.of("mood"), List.of()));
        Report report =
                new InMemory(Campaigns.frozen("n", "custom", plan, List.of("sim/a"), 20), scores.trials).report();
        assertThat(report.findings()).hasSize(5);
        assertThat(report.findings().get(0)).contains("sim/a", "simulated");
        assertThat(report.findings().get(1)).contains("partial", "16 of 20 trials");
        assertThat(report.findings().get(2))
                .contains("2 of 2 comparisons", "Another 1 comparison could not be tested.");
        assertThat(report.findings().get(3)).startsWith("1 of 16 finished trials gave no usable answer (1 refused).");
        assertThat(report.methods()).contains("sim/a were simulated", "partial: 16 of 20", "(1 refused)");
    }

    @Test
    void followsAReanalysisAndAdmitsIt() {
        InMemory campaign = byMood(moved("real/a", 1, 2.5, 4, -10).trials);
        Report strict = Analysis.of(campaign, new Criterion(0.01, Correction.HOLM), () -> {});
        // Holm multiplies 0.00395, the second of four, by 3.
        assertThat(strict.findings().get(0)).contains("re-analysis at α = 0.01 with Holm's correction");
        assertThat(strict.findings().get(1))
                .startsWith(
                        "Change. For this wording, 1 of 4 comparisons with the control was significant at Holm p ≤ 0.01.");
        assertThat(strict.methods())
                .contains("judged at α = 0.01 with Holm's correction", "departs from the plan", "had α = 0.05");
        assertThat(campaign.report().methods())
                .contains("judged at α = 0.05 with no correction")
                .doesNotContain("departs");
    }

    @Test
    void onlyAnEquivalenceTestCanSayAlike() {
        // With a margin of 5 and a standard error of 0.78, a difference of 0 is equivalent and one of 10 is not.
        Moments people = new Moments(1000, 20, 10);
        NormsPlan norms = new NormsPlan(
                "norms",
                "Norms",
                Map.of(),
                List.of("mood"),
                List.of(),
                List.of(new NormsPlan.Norm("adults", "score", people, false)),
                0.5);
        Scores scores = new Scores("real/a").add("mood=a", around(20)).add("mood=b", around(30));
        assertThat(Campaigns.complete(plan(norms), scores.trials)
                        .report()
                        .findings()
                        .get(0))
                .contains("1 of 2 comparisons with a human norm", "Equivalence to the norm was shown in 1 of 2");
    }

    @Test
    void describesAStudyThatTestsNothing() {
        SummaryPlan means = new SummaryPlan("means", "Means", Campaigns.EVOKED, List.of("mood"), SCORE, null);
        Report report =
                Campaigns.complete(plan(means), moved("real/a", 1, 4).trials).report();
        assertThat(report.findings().get(0)).isEqualTo("Means. The mean was 21.0 to 24.0 for score over 2 groups.");
        assertThat(report.methods()).doesNotContain("t-test", "α");
    }

    @Test
    void staysShortAndSaysWhatItPassedOver() {
        List<Trial> trials = new ArrayList<>();
        for (int model = 0; model < 12; model++) {
            trials.addAll(moved("real/m" + model, 1, 4, 10).trials);
        }
        AnalysisPlan plan =
                plan(contrast("by-mood", List.of("mood"), List.of()), contrast("overall", List.of(), List.of()));
        assertThat(Campaigns.complete(plan, trials).report().findings())
                .hasSize(12)
                .last()
                .asString()
                .contains("1 of 2 tables and 9 of 12 models");
    }

    @Test
    void methodsNameTheSeedTheMaterialsAndOnlyTheTestsInUse() {
        assertThat(byMood(moved("real/a", 4).trials).report().methods())
                .contains("on real/a", "10 trials", "seed 7", "bank@abababababab", "Model-written.", "Student's t-test")
                .doesNotContain("strict", "paired", "permutation", "simulated", "partial");
    }
}
