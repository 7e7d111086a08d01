package org.affectlab.analysis.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import org.affectlab.analysis.report.Analysis;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.campaign.FrozenCampaign;

/** The last few reports that are not stored. One is asked for in each format and again for each figure, and would be computed as often. */
final class RecentReports {
    private record Key(FrozenCampaign campaign, long revision, Criterion criterion) {}

    private final Cache<Key, Report> reports = Caffeine.newBuilder()
            .maximumSize(4)
            .expireAfterAccess(Duration.ofMinutes(1))
            .softValues()
            .build();

    /** {@code revision} must have been read before the trials are. */
    Report of(TrialSource trials, long revision, Criterion criterion) {
        Key key = new Key(trials.campaign(), revision, criterion);
        Report report = reports.getIfPresent(key);
        if (report == null) {
            // Not inside the cache, which would hold up other campaigns' reports for as long.
            report = Analysis.of(trials, criterion, () -> {});
            reports.put(key, report);
        }
        return report;
    }
}
