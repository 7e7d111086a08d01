package org.affectlab.prompt.answer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ShortAnswerPropertyTest {
    private static final List<String> CLEAR = List.of(
            "%s", "%s.", "**%s**", "[%s]", "Answer: %s", "Antwort: %s", "答案：%s", "$\\boxed{%s}$", "Final answer: %s");
    private static final List<String> DISTRACTING = List.of(
            "Item: %s",
            "Certainty: %s",
            "Varmuus: %s",
            "Остаток: %s",
            "上限：%s",
            "(%s was my first thought)",
            "Not %s.",
            "Others might say %s.",
            "Others might say **%s**.",
            "%s would be too much.",
            "### %s. Assessment",
            "Is it %s?",
            "If I were bolder: %s",
            "<plan>Answer: %s</plan>",
            "[THINK]Answer: %s[/THINK]",
            "Last time it was \"%s\".",
            "Es gab %s Gründe.",
            "For example:\n%s");

    private final Random random = new Random(12);

    @Test
    void aNumberAmongOthersIsReadOrLeftButNeverSwapped() {
        NumberFormat format = NumberFormat.whole(-9, 99, "");
        check(format, format.at(AnswerPlace.END), () -> (double) random.nextInt(-9, 100));
    }

    @Test
    void anOptionAmongOthersIsReadOrLeftButNeverSwapped() {
        List<String> options = List.of("A", "B", "C", "D");
        ChoiceFormat<String> format = ChoiceFormat.of(options, "");
        check(format, format.at(AnswerPlace.END), () -> pick(options));
    }

    private <T> void check(AnswerFormat<T> atOnce, AnswerFormat<T> afterReasons, Supplier<T> values) {
        int read = 0;
        for (int round = 0; round < 3_000; round++) {
            T answer = values.get();
            String clear = pick(CLEAR).formatted(written(answer));
            assertThat(atOnce.read(clear)).as(clear).isEqualTo(new Reading.Value<>(answer));
            List<String> parts = new ArrayList<>(List.of(clear));
            for (int more = random.nextInt(1, 4); more > 0; more--) {
                parts.add(random.nextInt(parts.size() + 1), pick(DISTRACTING).formatted(written(values.get())));
            }
            String reply = String.join(pick(List.of("\n", "\n\n")), parts);
            for (AnswerFormat<T> format : List.of(atOnce, afterReasons)) {
                if (format.read(reply) instanceof Reading.Value<T> value) {
                    assertThat(value.value()).as(reply).isEqualTo(answer);
                    read++;
                }
            }
        }
        assertThat(read).isGreaterThan(300);
    }

    private static String written(Object value) {
        return value instanceof Double number ? String.valueOf(number.intValue()) : value.toString();
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
