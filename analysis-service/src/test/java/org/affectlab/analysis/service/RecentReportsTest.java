package org.affectlab.analysis.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.trial.TrialSource;
import org.junit.jupiter.api.Test;

class RecentReportsTest {
    @Test
    void aReportIsComputedOnceUntilATrialOrTheCriterionChanges() {
        TrialSource trials = Campaigns.complete(
                Campaigns.emotionPlan(Campaigns.Scores.KEY, null, List.of()),
                new Campaigns.Scores("m").add("condition=default", 1, 2).trials);
        Criterion strict = new Criterion(0.001, Correction.HOLM);
        RecentReports recent = new RecentReports();

        Report first = recent.of(trials, 1, strict);

        assertThat(recent.of(trials, 1, strict)).isSameAs(first);
        assertThat(recent.of(trials, 2, strict)).isNotSameAs(first);
        assertThat(recent.of(trials, 1, new Criterion(0.05, Correction.HOLM)).alpha())
                .isEqualTo(0.05);
    }
}
