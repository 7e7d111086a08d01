package org.affectlab.contracts.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinesTest {
    private static final String YAML = """
            # max: in a comment
            models:
              - a/b
              - c/d
            study:
              prompt: |
                stages: in a text
              stages:
                - answer: &bounds
                    max: 1
                - name: second
                  Answer:
                    min: 0
                    max: 2
                - answer: {<<: *bounds, min: 3}
              factors:
                v1:
                  other: x
                v1.5:
                  loss: y
              top_p: 1
              turns:
                ask: z
            """;
    private static final String JSON = """
            {
            \t"study": {
            \t\t"stages": [
            \t\t\t{"max": 1},
            \t\t\t{
            \t\t\t\t"Max":
            \t\t\t\t\t"a\\/b"
            \t\t\t}
            \t\t]
            \t}
            }""";

    @ParameterizedTest
    @CsvSource(textBlock = """
            study.stages[0].answer.max,     10
            study.stages[1].answer.max,     14
            study.stages[2].answer.max,     10
            study.stages[2].answer.min,     15
            study.stages[1].answer.options, 12
            study.stages[1].tell,           11
            study.stages[7].answer,         8
            study.factors.v1.5.loss,        20
            study.factors.v1.5.gain,        19
            study.factors.v1.other,         18
            study.topP,                     21
            study.turns[0].ask,             23
            study.rounds,                   5
            models[1],                      4
            seed,
            """)
    void findsAFieldOrItsNearestParent(String path, Integer line) {
        assertThat(lines(YAML).locate(Mistake.at(path, "is wrong")).line()).isEqualTo(line);
        assertThat(lines(YAML.replace("\n", "\r\n"))
                        .locate(Mistake.at(path, "is wrong"))
                        .line())
                .isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource({"study.stages[0].max, 4", "study.stages[1].max, 6", "study.stages[1].min, 5", "study.kind, 2"})
    void findsThemInJson(String path, int line) {
        assertThat(lines(JSON).locate(Mistake.at(path, "is wrong")).line()).isEqualTo(line);
    }

    @Test
    void aListsValueIsFoundAndTheLineIsSaid() {
        assertThat(lines(YAML)
                        .locate(new Mistake("models", "c/d", "is unknown", "c/e"))
                        .describe())
                .isEqualTo("line 4, column 5: models = c/d: is unknown (nearest valid: c/e)");
    }

    @Test
    void aFileThatCannotBeParsedHasTheLineOfTheParserThatGotFurther() {
        Mistake yaml = unparsed("a: 1\nb: c: d");
        Mistake json = unparsed(JSON.replace("1},", "1}"));

        assertThat(yaml.line()).isEqualTo(2);
        assertThat(yaml.describe()).startsWith("f, line 2, column 5: is not valid YAML");
        assertThat(json.line()).isEqualTo(5);
        assertThat(json.describe()).startsWith("f, line 5, column ").contains("is not valid JSON");
    }

    private static Mistake unparsed(String text) {
        return catchThrowableOfType(BadInput.class, () -> lines(text))
                .mistakes()
                .get(0);
    }

    private static Lines lines(String text) {
        return Yaml.lines("f", text.getBytes(StandardCharsets.UTF_8));
    }
}
