package org.affectlab.analysis.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.Campaigns.Scores;
import org.affectlab.analysis.report.Report;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.HumanSample;
import org.affectlab.contracts.plan.Moments;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportFormatTest {
    private static final HumanSample HUMANS = new HumanSample(
            "Adults",
            "A source",
            Map.of("region", Map.of("North", 16)),
            List.of(new HumanSample.Cell(
                    Map.of("factor", "Anger-0"),
                    "score",
                    new Moments(16, 10, 2),
                    new Moments(16, 14, 2),
                    new Moments(16, 4, 1))));

    private static Report report(String name, String emotion, List<String> models, long size) {
        List<Trial> trials = new ArrayList<>();
        for (String model : models) {
            trials.addAll(new Scores(model)
                    .add("condition=default", 19, 20, 21)
                    .add("condition=evoked factor=Anger-0 situation=0 emotion=" + emotion, 11, 12, 13)
                    .add("condition=evoked factor=Anger-1 situation=0 emotion=" + emotion, 19.5, 20.5, 21.5)
                    .add("condition=evoked factor=Fear-0 situation=0 emotion=Fear", TrialStatus.REFUSED)
                    .trials);
        }
        AnalysisPlan plan = Campaigns.emotionPlan(Scores.KEY, HUMANS, List.of());
        return new Campaigns.InMemory(Campaigns.frozen(name, "emotion-appraisal", plan, models, size), trials).report();
    }

    private static String render(ReportFormat format, Report report) throws IOException {
        return Campaigns.text(format.render(report));
    }

    @ParameterizedTest
    @EnumSource
    void saysSimulatedAndPartialAtTheTopExactlyWhenTheyAreTrue(ReportFormat format) throws IOException {
        String marked = render(format, report("n", "Anger", List.of("sim/a"), 11));
        assertThat(marked.lines().limit(10)).anyMatch(line -> line.contains("SIMULATED"));
        assertThat(marked).contains(format == ReportFormat.CSV ? "SIMULATED,true," : "PARTIAL: 10 of 11 trials");
        assertThat(render(format, report("n", "Anger", List.of("real/a"), 10)))
                .doesNotContain("SIMULATED", "PARTIAL", "NaN");
    }

    @ParameterizedTest
    @EnumSource
    void aStoredReportRendersAsAFreshOneDoes(ReportFormat format) throws IOException {
        Report fresh = report("n", "Anger", List.of("sim/a", "real/b"), 10);
        Report stored = Json.read(Json.bytes(fresh), Report.class);
        assertThat(stored).isEqualTo(fresh);
        assertThat(render(format, stored)).isEqualTo(render(format, fresh));
    }

    @ParameterizedTest
    @EnumSource
    void rendersBeforeAnyTrialIsIn(ReportFormat format) throws IOException {
        AnalysisPlan plan = Campaigns.emotionPlan(Scores.KEY, HUMANS, List.of());
        Report empty =
                new Campaigns.InMemory(Campaigns.frozen("n", "custom", plan, List.of("real/a"), 5), List.of()).report();
        assertThat(render(format, empty)).containsIgnoringCase("partial").doesNotContain("NaN");
    }

    @ParameterizedTest
    @EnumSource
    void namesTheSoftwareAndTheVersionThatIsCited(ReportFormat format) throws IOException {
        String cited = StringUtils.substringBetween(Files.readString(Path.of("../CITATION.cff")), "\nversion: ", "\n");
        assertThat(cited).matches("\\d+\\.\\d+\\.\\d+");
        assertThat(render(format, report("n", "Anger", List.of("real/a"), 10))).contains("affectlab " + cited);
    }

    @Test
    void textShowsArrowsMarksAndWhatWasLeftOut() throws IOException {
        assertThat(render(ReportFormat.TEXT, report("n", "Anger", List.of("real/a"), 10)))
                .containsPattern("Being interrupted +↓ −8\\.0 °≠ +↑ \\+4\\.0")
                .containsPattern("Anger-1 +– \\(\\+0\\.5\\)")
                .containsPattern("Fear-0 +no data +1 refused")
                .containsPattern("9 \\(90\\.0%\\) +1 \\(10\\.0%\\)");
    }

    @Test
    void textCutsAWideTableIntoPanelsAndLosesNoModel() throws IOException {
        List<String> models = IntStream.range(0, 9)
                .mapToObj(i -> "provider/a-long-model-name-" + i)
                .toList();
        String text = render(ReportFormat.TEXT, report("n", "Anger", models, 10));
        assertThat(text.lines()).allMatch(line -> Monospace.width(line) <= TextRenderer.WIDTH);
        assertThat(Pattern.compile("↓ −8\\.0").matcher(text).results()).hasSize(9);
    }

    @Test
    void usersTextStaysText() throws IOException {
        Report report = report("\033[2J<b>x</b>\n# ``` [a](b)", "@SUM(A1)|*", List.of("real/a"), 10);
        assertThat(render(ReportFormat.TEXT, report)).doesNotContain("\033").contains("\\u001b[2J<b>x</b> # ");
        assertThat(render(ReportFormat.MARKDOWN, report))
                .contains("\\<b\\>x\\</b\\> \\# \\`\\`\\` \\[a\\](b)", "| @SUM(A1)\\|\\* |", "\n````json\n");
        assertThat(Campaigns.records(render(ReportFormat.CSV, report)))
                .filteredOn(row -> row.get("label").equals("Being interrupted"))
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsEntry("emotion", "'@SUM(A1)|*")
                        .containsEntry("delta", "-8")
                        .containsEntry("human.arrow", "up")
                        .containsEntry("strict.p", ""));
    }

    @Test
    void namesTheNearestFormat() {
        assertThat(ReportFormat.of(Campaigns.query())).isEqualTo(ReportFormat.JSON);
        assertThat(ReportFormat.of(Campaigns.query("format=CSV"))).isEqualTo(ReportFormat.CSV);
        assertThatThrownBy(() -> ReportFormat.of(Campaigns.query("format=markdwon")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("nearest valid: markdown");
    }
}
