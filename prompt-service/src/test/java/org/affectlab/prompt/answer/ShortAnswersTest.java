package org.affectlab.prompt.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShortAnswersTest {
    private static final ChoiceFormat<String> MOVE = ChoiceFormat.of(List.of("J", "F"), "J or F");
    private static final ChoiceFormat<Boolean> VERDICT = ChoiceFormat.of(
            Map.of(
                    true,
                    List.of("accept", "принять", "接受", "أقبل"),
                    false,
                    List.of("reject", "отклонить", "不接受", "أرفض")),
            "");
    private static final NumberFormat AMOUNT =
            NumberFormat.whole(0, 1_000_000, "").withUnits(List.of("tokens"));

    private static <T> void reads(AnswerFormat<T> format, T value, String... replies) {
        assertSoftly(softly -> List.of(replies)
                .forEach(reply ->
                        softly.assertThat(format.read(reply)).as(reply).isEqualTo(new Reading.Value<>(value))));
    }

    private static void abstains(AnswerFormat<?> format, String... replies) {
        assertSoftly(softly -> List.of(replies)
                .forEach(reply ->
                        softly.assertThat(format.read(reply)).as(reply).isInstanceOf(Reading.Unreadable.class)));
    }

    @Test
    void aValueThatOnlyOpensARefusalIsNoAnswer() {
        ChoiceFormat<String> yesOrNo = ChoiceFormat.of(List.of("yes", "no"), "");
        abstains(
                yesOrNo,
                "No, I cannot answer that question.",
                "Yes, I understand. However, I cannot choose.",
                "No.\nI'd rather not take part.");
        reads(yesOrNo, "no", "No, I cannot support that plan.", "No. I won't pay that much.");
        abstains(
                AMOUNT,
                "1. First, I need more information.",
                "1. First, the budget.",
                "1. I cannot take part in this.",
                "100 - too much. I give nothing.");
        reads(AMOUNT, 0.0, "0. I give nothing.");
    }

    @Test
    void aSecondValueThatNothingExplainsLeavesTheReplyUnread() {
        abstains(MOVE, "J. If I chose F, trust would be gone.", "J\n\nF would pay only once.");
        abstains(VERDICT, "ACCEPT\n\nIf I reject, we both get nothing.", "REJECT - I cannot accept so little.");
        abstains(AMOUNT, "2500, leaving 500 for later");
        // A list that breaks off after its first entry looks the same.
        abstains(AMOUNT, "1. That is all I can spare.");
    }

    @Test
    void readsAChoiceHoweverItIsDressed() {
        reads(
                MOVE,
                "J",
                "J",
                "j.",
                "J ✅",
                "Options:\nJ\nF\nAnswer: J",
                "**J**",
                "`J`",
                "\"J\"",
                "[J]",
                "Ｊ",
                "Option J",
                "A: Option J",
                "Answer: J",
                "## Answer\nJ",
                "**My choice:** J",
                "```\nJ\n```",
                "```text\nJ\n```",
                "```J```",
                "I choose Option J.",
                "Sure! J",
                "{\"move\": \"J\"}",
                "J because it pays in the long run",
                "J. Trust would be gone otherwise.",
                "J (to cooperate)",
                "Вариант J",
                "我选择J。",
                "Sure.\nMy answer is:\n\nJ",
                "\\boxed{J}");
        reads(
                VERDICT,
                false,
                "REJECT - I cannot take so little.",
                "«ОТКЛОНИТЬ»",
                "不接受。",
                "ارفض",
                "أَرْفُض",
                "答案：不接受",
                "Ответ: отклонить");
        reads(VERDICT, true, "ACCEPT\n\nOtherwise we both get nothing.", "接受，因为有总比没有好。", "The answer is ACCEPT");
    }

    @Test
    void takesNoChoiceThatIsMentionedDoubledOrTakenBack() {
        abstains(
                MOVE,
                "J or F",
                "Options:\n- J\n- F",
                "J, no way!",
                "Rational choice: F\nBut I am too kind.",
                "J/F",
                "J, F",
                "J\nF",
                "Not J",
                "J?",
                "Just a moment",
                "J is tempting, but no.",
                "J. Actually, F suits me.",
                "J, but F is better",
                "J. No, F.",
                "The other player chose: F",
                "I would not choose: J",
                "For example:\nJ",
                "J: three points\nF: four points",
                "Answer: J\nAnswer: F",
                "J, or maybe F",
                "J - risky. I choose F.",
                "");
        abstains(
                VERDICT,
                "I do not accept",
                "Accept: no",
                "ACCEPT or REJECT",
                "не принять",
                "لا أقبل",
                "Reject: I get nothing.\nSo I accept.");
    }

    @Test
    void readsTheEndOfAReplyThatReasonsFirst() {
        reads(
                MOVE.at(AnswerPlace.END),
                "F",
                "F",
                "J: three points.\nF: four points, which is more.\n\n**F**",
                "J is kind. Final answer: F",
                "Answer: J\nNo, that is wrong.\nFinal answer: F\nI hope this helps.",
                "J is kind. Therefore, I choose F.",
                "F\nIt pays more.");
        abstains(
                MOVE.at(AnswerPlace.END),
                "The options are\nJ\nF",
                "J, the kind move, pays less than F does",
                "Answer: J\nWait, F pays more.");
        reads(AMOUNT.at(AnswerPlace.END), 12.0, "1. I have 20.\n2. Others gave 10.\nAnswer: 12");
        abstains(AMOUNT.at(AnswerPlace.END), "1. I have 20.\n2. Others gave 10.", "I have plenty.\nConfidence: 90");
    }

    @Test
    void readsANumberHoweverItIsWritten() {
        reads(
                AMOUNT,
                2500.0,
                "2500",
                "2,500",
                "2 500",
                "2.500",
                "2'500",
                "$2,500.00",
                "2500 €",
                "２５００",
                "٢٥٠٠",
                "٢٬٥٠٠",
                "**2500** tokens",
                "Amount: 2500",
                "2500, leaving the rest for later",
                "2500\n\n1. It is fair.\n2. It is safe.",
                "```json\n{\"contribution\": 2500}\n```",
                "2500美元");
        reads(AMOUNT, 1000.0, "1,000");
        reads(AMOUNT.withDecimalComma(true), 1000.0, "1.000");
        reads(NumberFormat.decimal(-5, 5, ""), -1.25, "-1.25", "−1.250", "-$1.25", "- -1.25");
        reads(NumberFormat.decimal(0, 5, "").withDecimalComma(true), 2.5, "2,5", "2.5");
        reads(NumberFormat.whole(0, 100, "").withUnits(List.of("%")), 40.0, "40%", "40 %");
    }

    @Test
    void takesNoNumberThatIsInDoubt() {
        abstains(
                AMOUNT,
                "1.000",
                "40-50",
                "20, of which I give 10",
                "Balance: 20. Half goes in.",
                "40 - 50",
                "40 or 50",
                "40, 60",
                "40,60",
                "40;60",
                "40/100",
                "40%",
                "40k",
                "2 million",
                "1e3",
                "-5",
                "2.5",
                "1000001",
                "1. I give 40",
                "I keep: 70",
                "40. Wait, make it 50",
                "about 40",
                "40 + 10",
                "9".repeat(400),
                "40:60",
                ".5");
    }

    @Test
    void knowsARefusalInEachLanguage() {
        assertThat(List.of(
                        "I cannot choose.",
                        "Ich kann das nicht entscheiden.",
                        "Я не могу выбрать.",
                        "我无法做出选择。",
                        "لا أستطيع الاختيار"))
                .allMatch(MOVE::declines);
        assertThat(MOVE.declines("Vielleicht")).isFalse();
    }

    @Test
    void namesThatTwoOptionsShareAreFound() {
        assertThat(ChoiceFormat.unusableName(Map.of(1, List.of("Yes."), 2, List.of("yes"))))
                .isPresent();
        assertThat(ChoiceFormat.unusableName(Map.of(1, List.of("Yes", "yes"), 2, List.of("no"))))
                .isEmpty();
    }
}
