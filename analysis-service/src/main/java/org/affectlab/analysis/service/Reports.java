package org.affectlab.analysis.service;

import jakarta.inject.Singleton;
import java.util.function.Supplier;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.report.Analysis;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.store.CampaignStore;
import org.affectlab.analysis.trial.TrialSource;

/** Computes reports on demand, and keeps the complete ones. */
@Singleton
final class Reports {
    private final CampaignStore store;
    private final RecentReports recent = new RecentReports();

    Reports(CampaignStore store) {
        this.store = store;
    }

    /** The report by the query's α and correction. A re-analysis is never stored, so the plan's report stays. */
    Report of(String campaignId, Query query) {
        long revision = store.revision(campaignId);
        TrialSource trials = store.trials(campaignId);
        Criterion planned = Criterion.of(trials.campaign().design().plan());
        Criterion wanted = planned.amendedBy(query);
        return wanted.equals(planned)
                ? stored(campaignId, revision, () -> recent.of(trials, revision, planned))
                : recent.of(trials, revision, wanted);
    }

    Report of(String campaignId, Runnable onTrial) {
        return stored(campaignId, store.revision(campaignId), () -> Analysis.of(store.trials(campaignId), onTrial));
    }

    private Report stored(String campaignId, long revision, Supplier<Report> computed) {
        return store.report(campaignId, revision).orElseGet(() -> {
            Report report = computed.get();
            if (!report.partial()) {
                store.saveReport(report, revision);
            }
            return report;
        });
    }
}
