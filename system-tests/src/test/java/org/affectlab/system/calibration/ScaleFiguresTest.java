package org.affectlab.system.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.affectlab.system.calibration.Documents.rows;
import static org.affectlab.system.calibration.Documents.text;
import static org.affectlab.system.calibration.Documents.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.affectlab.analysis.export.Exports;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.people.PeopleComparer;
import org.affectlab.analysis.table.scale.Congruence;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.json.Json;
import org.affectlab.system.harness.ReferenceData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The expected figures are psych's and lavaan's, from scales/reference.R. */
class ScaleFiguresTest {
    private static final InProcess LAB = new InProcess();
    private static final String STUDY =
            "{kind: custom, participants: {prompt: 'You are {age}, a {gender} and a {occupation}.'}, turns: [{name: traits, instrument: FFI-short}]}";

    @Test
    void seededSheetsAgreeWithR() throws IOException {
        assertAgrees(
                InProcess.report(people(UnaryOperator.identity())), "FFI-short", row -> true, resource("seeded.json"));
    }

    @Test
    void thePeoplesPanasSheetsAgreeWithR() throws IOException {
        JsonNode report = InProcess.report(LAB.importAnswers(ReferenceData.file("emotionbench/answers/crowd.xlsx")));

        resource("crowd.json")
                .forEachEntry((phase, expected) -> assertAgrees(
                        report,
                        "PANAS",
                        row -> row.at("/where/condition").asText().equals(phase),
                        expected));
        assertThat(report.get("scales")).hasSize(4).allSatisfy(scale -> {
            assertThat(scale.get("n").asInt()).isEqualTo(1266);
            assertThat(scale.get("basis").asText()).isEqualTo("people");
        });
    }

    @Test
    void aConstantItemACopiedOneAndTooFewSheetsAreSaidInPlaceOfNumbers() throws IOException {
        assertThat(noteOfFactors(lines -> withFirstCell(lines, cells -> "3")))
                .isEqualTo("The answers never vary for item 1.");
        assertThat(noteOfFactors(lines -> withFirstCell(lines, cells -> cells.get(1))))
                .contains("singular");
        assertThat(noteOfFactors(lines -> lines.subList(0, 100)))
                .isEqualTo("Too few: 99 people, where 100 are needed.");
    }

    @Test
    void aModelsFactorsAreSetAgainstThoseOfImportedPeople() throws IOException {
        TrialSource people = people(UnaryOperator.identity());
        Function<String, List<Congruence>> of =
                model -> PeopleComparer.compare(LAB.run(yaml(STUDY), model, 1, 1), people, new Query(Map.of()))
                        .congruence();

        assertThat(of.apply("structured"))
                .hasSize(5)
                .allSatisfy(row -> assertThat(row.congruence()).isGreaterThan(0.9));
        assertThat(of.apply("random"))
                .hasSize(5)
                .allSatisfy(row -> assertThat(row.congruence()).isLessThan(0.85));
    }

    @Test
    @EnabledIfSystemProperty(named = "affectlab.r", matches = "true", disabledReason = "It needs R.")
    void thePrintedCallGivesTheReportsFitAndTestsInvariance(@TempDir Path folder) throws Exception {
        ObjectNode study = (ObjectNode) yaml(STUDY);
        study.setAll((ObjectNode) yaml("{factors: {tone: [calm, brisk]}, system: 'Be {tone}.', repeats: 2}"));
        TrialSource campaign = LAB.run(study, "structured", 1, 1);
        List<JsonNode> fits =
                rows(InProcess.report(campaign), "factors-FFI-short", "fit").toList();
        Files.writeString(
                folder.resolve("wide.csv"),
                text(Exports.observations(campaign, new Query(Map.of("format", List.of("wide"))))));
        Files.writeString(folder.resolve("fit.R"), fits.get(0).at("/fit/call").asText());

        Process r = new ProcessBuilder("Rscript", "fit.R")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(r.getInputStream().readAllBytes(), UTF_8);

        assertThat(r.waitFor()).as(said).isZero();
        assertThat(said).contains("configural", "metric", "scalar");
        List<Double> printed = said.lines()
                .filter(line -> line.startsWith("chisq"))
                .flatMap(line -> Stream.of(line.split(" +")).skip(1))
                .map(Double::valueOf)
                .toList();
        assertThat(fits)
                .hasSize(2)
                .allSatisfy(fit -> assertThat(printed)
                        .anySatisfy(value -> assertThat(value)
                                .isCloseTo(fit.at("/fit/indices/chiSquare").asDouble(), within(1e-3))));
    }

    private static void assertAgrees(
            JsonNode report, String instrument, Predicate<JsonNode> wanted, JsonNode expected) {
        String first = expected.get("subscales").fieldNames().next();
        expected.get("subscales").forEachEntry((name, theirs) -> {
            List<JsonNode> own = rows(report, "items-" + instrument)
                    .filter(wanted)
                    .filter(row -> row.get("measure").asText().endsWith(name))
                    .toList();
            Map.of("cronbachAlpha", "alpha", "omega", "omega", "omegaStandardised", "omegaStandardised")
                    .forEach((field, other) -> assertClose(own.get(0).get(field), theirs.get(other)));
            Map.of("/itemTotal", "itemTotal", "/alphaWithout", "alphaWithout", "/mean", "mean", "/shares/1", "lowest")
                    .forEach((field, other) -> assertClose(column(own.stream().skip(1), field), theirs.get(other)));
            if (!name.equals(first)) {
                assertClose(own.get(0).get("correlations").elements().next(), theirs.get("withFirst"));
            }
        });
        Function<String, Stream<JsonNode>> part =
                measure -> rows(report, "factors-" + instrument, measure).filter(wanted);
        JsonNode whole = part.apply("fit").findFirst().orElseThrow().get("fit");
        expected.get("fit")
                .forEachEntry((index, value) ->
                        assertClose(whole.get("indices").get(index.equals("chisq") ? "chiSquare" : index), value));
        assertClose(whole.get("parallel"), expected.get("parallel"));
        assertClose(column(part.apply("eigenvalue"), "/component/eigenvalue"), expected.get("eigenvalues"));
        assertClose(column(part.apply("loading"), "/item/loadings"), expected.get("loadings"));
        assertClose(column(part.apply("loading"), "/item/communality"), expected.get("communalities"));
        assertClose(column(part.apply("loading"), "/item/keyedLoading"), expected.get("keyed"));
        assertThat(rows(report, "factors-" + instrument).filter(wanted).filter(row -> row.has("factor")))
                .hasSize(expected.get("phi").size())
                .allSatisfy(row -> row.at("/factor/correlations")
                        .forEachEntry((other, value) -> assertClose(
                                value,
                                expected.get("phi")
                                        .get(row.at("/factor/number").asInt() - 1)
                                        .get(Integer.parseInt(other.substring(1)) - 1))));
    }

    private static JsonNode column(Stream<JsonNode> rows, String pointer) {
        return Json.MAPPER.valueToTree(rows.map(row -> row.requiredAt(pointer)).toList());
    }

    private static void assertClose(JsonNode own, JsonNode theirs) {
        assertThat(numbers(own).toArray()).containsExactly(numbers(theirs).toArray(), within(1e-3));
    }

    private static DoubleStream numbers(JsonNode node) {
        return node.isContainerNode()
                ? node.valueStream().flatMapToDouble(ScaleFiguresTest::numbers)
                : DoubleStream.of(node.doubleValue());
    }

    private static String noteOfFactors(UnaryOperator<List<String>> change) throws IOException {
        List<JsonNode> rows =
                rows(InProcess.report(people(change)), "factors-FFI-short").toList();
        assertThat(rows).singleElement().matches(row -> !row.has("fit"));
        return rows.get(0).get("note").asText();
    }

    private static List<String> withFirstCell(List<String> lines, Function<List<String>, String> cell) {
        return Stream.concat(
                        lines.stream().limit(1),
                        lines.stream()
                                .skip(1)
                                .map(line -> cell.apply(List.of(line.split(",", -1))) + line.substring(1)))
                .toList();
    }

    private static TrialSource people(UnaryOperator<List<String>> change) throws IOException {
        try (InputStream sheets = InProcess.open("scales/seeded.csv")) {
            return LAB.importPeople(
                    LAB.run(yaml(STUDY.replace("{prompt", "{sample: 2, prompt")), "flat", 1, 1),
                    "{oneRowEach: true, answers: {traits: 'i{item}'}}".getBytes(UTF_8),
                    String.join(
                            "\n",
                            change.apply(new String(sheets.readAllBytes(), UTF_8)
                                    .lines()
                                    .toList())));
        }
    }

    private static JsonNode resource(String name) throws IOException {
        try (InputStream content = InProcess.open("scales/" + name)) {
            return Json.MAPPER.readTree(content);
        }
    }
}
