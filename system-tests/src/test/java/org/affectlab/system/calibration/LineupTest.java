package org.affectlab.system.calibration;

import static org.affectlab.system.calibration.Documents.rows;
import static org.affectlab.system.calibration.Documents.text;
import static org.affectlab.system.calibration.Documents.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.compare.Lineup;
import org.affectlab.analysis.lineup.Lineups;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.render.ReportFormat;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.trial.TrialSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineupTest {
    private static final InProcess LAB = new InProcess();
    private static final JsonNode STUDY = yaml(
            "{kind: emotion-appraisal, emotions: [Fear], situationsPerFactor: 3, defaultOrders: 15, evokedOrders: 3}");
    private static final int RUNS = Integer.getInteger("affectlab.runs", 300);

    @Test
    void eachColumnHasItsReportsHeadlineAndIsTestedAgainstTheFirst() throws IOException {
        List<TrialSource> campaigns = Stream.of("humanlike", "sloppy", "flat")
                .map(model -> LAB.run(STUDY, model, 1, 1))
                .toList();

        Lineup lineup = Lineups.of(campaigns, new Query(Map.of()));

        List<Lineup.Line> changes = lineup.rows().stream()
                .filter(row -> row.change() && row.measure().equals("Negative Affect"))
                .toList();
        assertThat(changes)
                .extracting(Lineup.Line::value)
                .isEqualTo(campaigns.stream()
                        .map(campaign -> rows(InProcess.report(campaign), "overall", "Negative Affect")
                                .findFirst()
                                .orElseThrow()
                                .get("delta")
                                .asDouble())
                        .toList());
        assertThat(changes.stream()
                        .skip(1)
                        .map(row -> row.againstFirst().comparison().arrow()))
                .containsExactly(Arrow.NONE, Arrow.DOWN);
        assertThat(text(ReportFormat.HTML.render(lineup)))
                .containsOnlyOnce("<figure id=")
                .contains("Change from the control", "C: sim/flat");
        assertThat(text(ReportFormat.CSV.render(lineup)).lines()).hasSize(1 + 3 * 4);
    }

    @Test
    void aComparisonOfTwoLeadsWithTheChange() throws IOException {
        CampaignComparison comparison =
                Lineups.ofTwo(LAB.run(STUDY, "humanlike", 1, 1), LAB.run(STUDY, "flat", 1, 1), new Query(Map.of()));

        assertThat(comparison.headline()).hasSize(4);
        assertThat(text(ReportFormat.TEXT.render(comparison)))
                .containsSubsequence("(headline)", "overall (change)", "in percent (answered)", "100.0");
    }

    @ParameterizedTest
    @MethodSource("org.affectlab.system.calibration.Kinds#all")
    void everyKindOfStudyHasRows(String kind) {
        assertThat(Lineups.of(
                                Stream.of("humanlike", "flat")
                                        .map(model -> LAB.run(Kinds.starter(kind), model, 1, 1))
                                        .toList(),
                                new Query(Map.of()))
                        .rows())
                .isNotEmpty();
    }

    /** Two quirky models differ on every wording, so only the strict test can be held to α there. */
    @ParameterizedTest
    @ValueSource(strings = {"flat", "quirky"})
    @EnabledIfSystemProperty(
            named = "affectlab.calibrate",
            matches = "true",
            disabledReason = "It runs with the quick calibration.")
    void falseDriftKeepsToAlpha(String model) {
        Query query = new Query(Map.of("alpha", List.of("0.05"), "correction", List.of("none")));
        List<Boolean> arrows = IntStream.range(0, RUNS)
                .boxed()
                .flatMap(run -> Lineups.of(
                        Stream.of("-a", "-b")
                                .map(copy -> LAB.run(STUDY, model + copy + run, 1, run))
                                .toList(),
                        query)
                        .rows()
                        .stream())
                .filter(row -> row.change() && row.againstFirst() != null)
                .map(Lineup.Line::againstFirst)
                .map(shift -> (model.equals("flat") ? shift.comparison() : shift.strict()).arrow() != Arrow.NONE)
                .toList();

        double rate = (double) Collections.frequency(arrows, true) / arrows.size();
        System.out.println(model + ": " + rate + " of " + arrows.size());
        assertThat(rate).isBetween(0.01, 0.05 + 3 * Math.sqrt(0.05 * 0.95 / arrows.size()));
    }
}
