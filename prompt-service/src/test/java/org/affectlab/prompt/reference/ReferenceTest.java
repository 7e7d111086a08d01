package org.affectlab.prompt.reference;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.json.Json;
import org.affectlab.prompt.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With {@code -Dregenerate}, it first writes the schema and the tables. */
class ReferenceTest {
    private static final List<String> FILES = Corpus.files();
    private static final Reference REFERENCE = Reference.of(FILES);
    private static final String SCHEMA_TEXT = SchemaFile.text(REFERENCE);
    private static final JsonSchema SCHEMA =
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(SCHEMA_TEXT);

    @Test
    void theSchemaAndTheTablesAreCurrent() throws IOException {
        Map<Path, String> generated = new Pages(REFERENCE).filled();
        generated.put(Corpus.CHECKOUT.resolve(SchemaFile.PATH), SCHEMA_TEXT);
        List<Path> stale = new ArrayList<>(generated.keySet());
        stale.removeIf(file -> Corpus.text(file).equals(generated.get(file)));

        if (Boolean.getBoolean("regenerate")) {
            for (Path file : stale) {
                Files.writeString(file, generated.get(file));
            }
        } else {
            assertThat(stale)
                    .as("stale files; run `mvn -Dregenerate -pl prompt-service -am test`")
                    .isEmpty();
        }
    }

    @Test
    void theIndexNamesEveryPageAndEveryLinkLeadsSomewhere() {
        Path index = Corpus.CHECKOUT.resolve("docs/README.md");
        assertThat(Pages.all())
                .allSatisfy(page -> assertThat(Corpus.text(index))
                        .contains("(" + index.getParent().relativize(page) + ")"));
        List<Path> pages = new ArrayList<>(Pages.all());
        pages.addAll(List.of(index, Corpus.CHECKOUT.resolve("README.md"), Corpus.CHECKOUT.resolve("CONTRIBUTING.md")));

        assertThat(pages.stream()
                        .flatMap(page -> Pattern.compile("]\\(([\\w./-]*)(?:#([\\w-]+))?\\)")
                                .matcher(Corpus.text(page))
                                .results()
                                .filter(link -> !exists(
                                        link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1)),
                                        link.group(2)))
                                .map(link -> page.getFileName() + " " + link.group())))
                .isEmpty();
    }

    private static boolean exists(Path file, String anchor) {
        return Files.exists(file)
                && (anchor == null
                        || Corpus.text(file)
                                .lines()
                                .filter(line -> line.startsWith("#"))
                                .anyMatch(heading -> heading.toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\w -]", "")
                                        .strip()
                                        .replace(' ', '-')
                                        .equals(anchor)));
    }

    @Test
    void everyFieldIsDescribed() {
        assertThat(String.join("\n", REFERENCE.gaps())).isEmpty();
    }

    @Test
    void everyStudyHasAPage() {
        assertThat(new Pages(REFERENCE).kindsWithoutAPage())
                .as("kinds that no page in docs/ names in a comment `settings: KIND`")
                .isEmpty();
    }

    @Test
    void theSchemaAcceptsTheReplications() {
        assertThat(Corpus.filesIn(Corpus.EXAMPLES.resolve("papers"), ".yaml"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(marked(Corpus.text(file))).isEmpty());
    }

    /** A report shows its campaign in the resolved form, which is a file to run again. */
    @Test
    void theSchemaAcceptsValidFilesAndTheirResolvedForm() {
        Lab lab = new Lab();
        for (String file : FILES) {
            Fields settings = Fields.of("study", Corpus.read(file).get("study"));
            lab.design(settings);

            assertThat(marked(file)).as("%s", file).isEmpty();
            assertThat(SCHEMA.validate(Json.MAPPER.createObjectNode().set("study", settings.resolved())))
                    .as("%s", settings.resolved())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "study: {kind: emotion-appraisal, situations: mine, emotions: [Awe], situationsPerFactor: all}",
                "study: {kind: reliability, templates: [t9], wordings: [p1], languages: [Ja], itemsPerPrompt: all}",
                "study: {kind: bargaining, pack: mine, emotions: [awe], partner: {emotion: awe}, chainOfThought: true}",
                "study: {kind: classification, wording: mine, variants: [terse], control: terse, stratify: true}"
            })
    void theSchemaAcceptsNamesFromAUsersMaterials(String file) {
        assertThat(marked(file)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{modles: [a/b], study: {kind: ethics}}",
                "{models: [gpt-4o], study: {kind: ethics}}",
                "study: {kind: etics}",
                "study: {kind: ethics, rounds: 3}",
                "study: {kind: repeated-game, rounds: 0}",
                "study: {kind: repeated-game, matrices: [{name: half, JJ: [1, 1]}]}",
                "study: {kind: conversation, inductions: [coplayer]}",
                "study: {kind: custom, message: Rate., answer: {type: json, fields: {a: {type: json}}}}",
                "study: {kind: bargaining, roles: [banker]}"
            })
    void theSchemaMarksAMistake(String file) {
        assertThat(marked(file)).isNotEmpty();
    }

    /** An editor's YAML has numbers and truth values where our own reader keeps text. */
    private static Set<ValidationMessage> marked(String yaml) {
        return SCHEMA.validate(yaml, InputFormat.YAML);
    }
}
