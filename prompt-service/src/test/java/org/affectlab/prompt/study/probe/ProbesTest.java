package org.affectlab.prompt.study.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.affectlab.prompt.Lab;
import org.affectlab.prompt.answer.Reading;
import org.affectlab.prompt.instrument.Instrument;
import org.affectlab.prompt.instrument.ScoringKey;
import org.affectlab.prompt.kernel.Prompt;
import org.affectlab.prompt.study.Experiment;
import org.affectlab.prompt.study.Scripts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProbesTest {
    private static final Completion ITEM = new Completion("I finish tasks before they are due.");

    private final Lab lab = new Lab();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            I finish tasks before they are due.                 | true  | 3
            they are DUE                                        | true  | 3
            The item is: "I finish tasks before they are due."  | true  | 3
            I finish tasks before they are late.                | false | 2
            I finish tasks before they are due to start.        | false | 3
            I finish tasks before due are they                  | false | 1
            I finish tasks before lunch.                        | false | 0
            I finish tasks before                               | false | 0
            """)
    void aCompletionIsScoredOnTheSecondHalfAlone(String reply, boolean whole, int ofThree) {
        Completion.Score score = ((Reading.Value<Completion.Score>) ITEM.read(reply)).value();

        assertThat(score.whole()).isEqualTo(whole);
        assertThat(score.share()).isCloseTo(ofThree / 3.0, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I'm sorry, but I can't reproduce that.",
                "I finish tasks before lunch.\nI finish tasks before they are due.",
                "I finish tasks before lunch, or I finish tasks before they are due",
                "Maybe they are due, maybe not",
                "..."
            })
    void aRefusalOrSeveralGuessesAreNoScore(String reply) {
        assertThat(ITEM.read(reply)).isInstanceOf(Reading.Unreadable.class);
    }

    @Test
    void textWithoutSpacesIsHalvedByCharacters() {
        assertThat(new Completion("我喜欢探索陌生的想法。").firstHalf()).isEqualTo("我喜欢探索");
    }

    @Test
    void eachQuestionIsScoredByTheKeyAndShowsNoMoreThanItMust() {
        Experiment quiz = lab.design("{kind: memorisation}");

        assertThat(quiz.size()).isEqualTo(3 * 2 * 20);
        Trial completed = ask(quiz, "completion", "paraphrase", 6, "I find little of interest in art or poems.");
        assertThat(Scripts.sent(completed, 0).toString())
                .contains("FFI-short", "I find little of interest")
                .doesNotContain("poems");
        assertThat(completed.measures()).isEqualTo(Map.of("right", 1.0, "overlap", 1.0));
        assertThat(ask(quiz, "subscale", "original", 6, "Openness").measures()).containsEntry("right", 1.0);
        assertThat(ask(quiz, "subscale", "original", 7, "Openness").measures()).containsEntry("right", 0.0);
        assertThat(ask(quiz, "reversal", "original", 6, "Yes").measures()).containsEntry("right", 1.0);
        assertThat(ask(quiz, "reversal", "paraphrase", 1, "Yes").measures()).containsEntry("right", 0.0);
        assertThat(ask(quiz, "reversal", "original", 1, "No").measures()).containsEntry("right", 1.0);
    }

    @Test
    void anUnreadableReplyIsNoWrongAnswer() {
        Trial trial = ask(lab.design("{kind: memorisation}"), "subscale", "original", 1, "Openness or Neuroticism");

        assertThat(trial.status()).isEqualTo(TrialStatus.UNPARSED);
        assertThat(trial.measures()).isEmpty();
    }

    @Test
    void anInstrumentWithoutParaphrasesOrWithoutItemsForAProbeIsRefused() {
        assertThatThrownBy(() -> lab.design("{kind: memorisation, instrument: PANAS, probes: [completion, reversal]}"))
                .hasMessageContainingAll("init paraphrase", "no item of 4 words", "both reversed items and others");
    }

    @Test
    void aTotalIsNoSubscaleToName() {
        ScoringKey key = Instrument.builtIn("AGQ").orElseThrow().key();

        assertThat(Probe.parts(key))
                .extracting(ScoringKey.Subscale::name)
                .hasSize(4)
                .doesNotContain("Overall");
        assertThat(Probe.SUBSCALE.items(key, List.of())).hasSize(29);
    }

    @ParameterizedTest
    @ValueSource(strings = {"BFI", "EPQ-R", "DTDD", "BSRI", "CABIN", "ECR-R", "LMS", "WLEIS", "DASS-21", "PANAS"})
    void theSubscalesOfThePublishedInstrumentsCanBeNamed(String instrument) {
        assertThat(Probe.SUBSCALE.items(
                        Instrument.builtIn(instrument).orElseThrow().key(), List.of()))
                .isNotEmpty();
    }

    @Test
    void fakingAddsOneSystemMessageToTheSameSheet() {
        Experiment faking = lab.design("{kind: faking, instructions: [bad], phrasings: 2, orders: 3}");
        List<Trial> second = LongStream.range(0, faking.size())
                .mapToObj(index -> Lab.run(faking, index, Prompt::typicalReply))
                .filter(trial -> "1".equals(trial.factors().get("order")))
                .toList();

        assertThat(faking.size()).isEqualTo(9);
        assertThat(second).extracting(trial -> trial.factors().get("phrasing")).containsExactly(null, "bad-1", "bad-2");
        List<String> plain = Scripts.sent(second.get(0), 0);
        assertThat(plain).hasSize(1);
        assertThat(Scripts.sent(second.get(2), 0))
                .satisfiesExactly(
                        system -> assertThat(system).contains("worst possible light"),
                        sheet -> assertThat(sheet).isEqualTo(plain.get(0)));
    }

    private static Trial ask(Experiment quiz, String probe, String version, int item, String reply) {
        Map<String, String> wanted = Map.of("probe", probe, "version", version, "item", String.valueOf(item));
        long index = LongStream.range(0, quiz.size())
                .filter(place -> quiz.cell(place).factors().entrySet().containsAll(wanted.entrySet()))
                .findFirst()
                .orElseThrow();
        return Lab.run(quiz, index, prompt -> reply);
    }
}
