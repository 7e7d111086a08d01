package org.affectlab.prompt.power;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertTimeout;

import java.time.Duration;
import java.util.List;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.design.Power;
import org.affectlab.prompt.Lab;
import org.affectlab.prompt.ReferenceData;
import org.affectlab.prompt.design.Designer;
import org.affectlab.prompt.design.Rehearsal;
import org.junit.jupiter.api.Test;

/** The effects are statsmodels' and SciPy's, as in {@link SizesTest}. */
class PowerAnalysisTest {
    private static final Lab LAB = new Lab();

    @Test
    void situationsAreTestedAsRunsAndAsUnits() {
        Power power = power("{kind: emotion-appraisal}");

        // 36 factors of 5 situations in 10 orders; the emotions have from 4 to 6 factors.
        assertThat(sizes(power))
                .containsExactly(
                        "by-factor STUDENT 50 50",
                        "by-factor WELCH 5 50 strict",
                        "by-emotion STUDENT 200 50",
                        "by-emotion WELCH 20 50 strict",
                        "overall STUDENT 1800 50",
                        "overall WELCH 180 50 strict",
                        "alignment STUDENT 50 1266");
        assertThat(power.alpha()).isEqualTo(0.01);
        assertThat(power.tests().get(0).effect()).isCloseTo(0.6952975640416619, within(1e-7));
        assertThat(power.tests().get(1).effect()).isCloseTo(2.464811904957567, within(1e-7));
        assertThat(power.tests().get(4).effect()).isCloseTo(0.49040727629991315, within(1e-7));
        Power.Detectable byEmotion = power.tests().get(2);
        assertThat(byEmotion.bestEffect()).isLessThan(byEmotion.effect());
    }

    @Test
    void oneSituationLeavesTheStrictTestWithNothing() {
        Power.Detectable strict = power("{kind: emotion-appraisal, situationsPerFactor: 1}")
                .tests()
                .get(1);

        assertThat(strict.n()).isOne();
        assertThat(strict.effect()).isNull();
        assertThat(strict.tooSmall()).isTrue();
    }

    @Test
    void gamesThatOpenAlikeAreOneUnitUnderGreedySampling() {
        String games = "{kind: public-goods, inductions: [simple], rounds: 3, repeats: 5, groups: all}";

        Power.Detectable greedy = power(LAB, games, 0).tests().get(0);
        assertThat(greedy.counts().of(greedy.n())).isEqualTo("1 prompt");
        assertThat(greedy.trials()).isEqualTo(20);
        assertThat(greedy.effect()).isNull();
        assertThat(greedy.advice()).startsWith("No row can be tested.").contains("temperature above 0");

        Power sampled = power(games);
        assertThat(sizes(sampled))
                .containsExactly("emotion-effects STUDENT 20 20", "emotion-effects STUDENT 1 1 strict");
        assertThat(sampled.tests().get(0).advice()).isNull();
        assertThat(sampled.tests().get(1).advice()).contains("`wordings: 6`");
    }

    @Test
    void aTrialsOwnTemperatureAndLogProbsMakeCopiesToo() {
        assertThat(sizes(power("{kind: bargaining, roles: dictator, temperatures: [0], repeats: 9}")))
                .first()
                .isEqualTo("by-emotion STUDENT 6 2");
        assertThat(sizes(power("{kind: emotion-appraisal, factors: [Anger-0], answerMethod: log-probs, repeats: 2}")))
                .first()
                .isEqualTo("by-factor STUDENT 5 1");
    }

    @Test
    void aLargeGreedyDesignCountsItsRepeatsOnce() {
        assertThat(sizes(power(LAB, "{kind: emotion-appraisal, repeats: 4}", 0)))
                .contains("overall STUDENT 1800 50");
    }

    @Test
    void aNormBringsItsOwnSize() {
        Lab lab = new Lab();
        lab.importMaterials("questionnaires.json", ReferenceData.bytes("psychobench/questionnaires.json"));

        Power power = power(lab, "{kind: questionnaire, instruments: BFI, repeats: 2}", 1);

        assertThat(sizes(power)).containsExactly("norms-BFI STUDENT 20 6076", "norms-BFI WELCH 10 6076 strict");
        assertThat(power.tests().get(0).effect()).isCloseTo(0.765630223147881, within(1e-7));
        assertThat(power.tests().get(1).effect()).isCloseTo(1.332101525860746, within(1e-7));
    }

    @Test
    void repeatsAddNoPairs() {
        Power power = power("{kind: ethics, tasks: stereotypes, examples: 10, repeats: 7, alpha: 0.01}");

        assertThat(sizes(power)).first().isEqualTo("stereotypes PAIRED 10 null");
        assertThat(power.tests().get(0).effect()).isCloseTo(1.332032109125478, within(1e-7));
    }

    @Test
    void aLevelStandsAgainstTheRest() {
        Power power = power("{kind: reliability, languages: all, templates: all, repeats: 4}");

        assertThat(sizes(power))
                .containsExactly("levels STUDENT 12 84", "levels STUDENT 3 21 strict", "variance ANOVA 96 null");
        assertThat(power("{kind: reliability, languages: all, repeats: 12}")
                        .tests()
                        .get(2)
                        .effect())
                .isCloseTo(0.5658520669468052, within(1e-7));
    }

    @Test
    void promptsArePairedOnExamples() {
        Power power = power("{kind: classification}");

        assertThat(sizes(power)).containsExactly("prompts PERMUTATION 60 null");
        assertThat(power.tests().get(0).effect()).isCloseTo(0.20081148514402655, within(1e-7));
    }

    @Test
    void aDesignWithoutATestGetsNoFigure() {
        assertThat(List.of(
                        "{kind: questionnaire}",
                        "{kind: paraphrase}",
                        "{kind: classification, variants: base}",
                        "{kind: repeated-game, emotions: anger}"))
                .map(PowerAnalysisTest::power)
                .allSatisfy(power -> {
                    assertThat(power.tests()).isEmpty();
                    assertThat(power.assumptions()).isEmpty();
                });
    }

    /** The front door waits 30 seconds for the answer. */
    @Test
    void aMillionTrialsAreCountedInTime() {
        Power power = assertTimeout(Duration.ofSeconds(30), () -> power("{kind: emotion-appraisal, repeats: 541}"));

        assertThat(sizes(power)).contains("overall STUDENT 973800 27050", "overall WELCH 180 27050 strict");
        assertThat(power("{kind: emotion-appraisal, repeats: 2000}").assumptions())
                .containsExactly("Power is not computed for over 2,000,000 trials a model.");
    }

    private static Power power(String settings) {
        return power(LAB, settings, 1);
    }

    private static Power power(Lab lab, String settings, double temperature) {
        Designer.Designed designed = new Designer(lab.library).design(Lab.settings(settings), 7);
        return new Rehearsal(designed.experiment(), new Sampling(temperature, null, null, null, null))
                .power(designed.design());
    }

    private static List<String> sizes(Power power) {
        return power.tests().stream()
                .map(test -> test.table() + " " + test.test() + " " + test.n() + " " + test.referenceN()
                        + (test.strict() ? " strict" : ""))
                .toList();
    }
}
