package org.affectlab.analysis.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.Tables;
import org.affectlab.analysis.table.published.PublishedTable;
import org.affectlab.analysis.table.scale.ScaleChecks;
import org.affectlab.analysis.trial.Digest;
import org.affectlab.analysis.trial.Effort;
import org.affectlab.analysis.trial.Simulation;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.people.Respondents;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.HumanSample;
import org.affectlab.contracts.trial.Yield;
import org.jspecify.annotations.Nullable;

/** Computes a report in one pass over a campaign's trials. */
public final class Analysis {
    private final FrozenCampaign campaign;
    private final Criterion criterion;
    private final Tables tables;
    private final ScaleChecks scales;
    private final List<Report.Model> models = new ArrayList<>();
    private final List<String> unanswered = new ArrayList<>();
    private final Census all = new Census();

    private Analysis(FrozenCampaign campaign, Criterion criterion) {
        this.campaign = campaign;
        this.criterion = criterion;
        tables = new Tables(campaign.design(), criterion.alpha(), criterion.correction());
        scales = new ScaleChecks(campaign.design());
    }

    /** Counts come from the trials that were read, so a report on a running campaign agrees with itself. */
    public static Report of(TrialSource source, Runnable onTrial) {
        return of(source, Criterion.of(source.campaign().design().plan()), onTrial);
    }

    /** By any criterion but the plan's, the report is marked as a departure. */
    public static Report of(TrialSource source, Criterion criterion, Runnable onTrial) {
        Analysis analysis = new Analysis(source.campaign(), criterion);
        for (String model : source.campaign().file().models()) {
            analysis.add(model, source.withOpenings(model), onTrial);
        }
        return analysis.report();
    }

    private static final class Census {
        final Yield outcomes = Yield.empty();
        Effort effort = Effort.NONE;

        void add(Digest digest) {
            outcomes.add(digest.trial());
            effort = effort.plus(digest.effort());
        }
    }

    private void add(String model, Stream<Digest> digests, Runnable onTrial) {
        Census own = new Census();
        Stream<Digest> counted = digests.map(digest -> {
            own.add(digest);
            all.add(digest);
            onTrial.run();
            return digest;
        });
        scales.examine(model, counted, read -> tables.addDigests(model, read));
        models.add(new Report.Model(
                model,
                Simulation.affects(campaign, model),
                Counts.of(campaign.design().trialsPerModel(), own.outcomes.counts()),
                effort(own)));
        own.outcomes
                .warning(model, campaign.design().trialsPerModel())
                .ifPresent(warning -> unanswered.add("MISSING ANSWERS: " + warning));
    }

    private @Nullable Effort effort(Census census) {
        return campaign.importedFrom() == null ? census.effort : null;
    }

    private Report report() {
        AnalysisPlan plan = campaign.design().plan();
        Counts counts = Counts.of(campaign.totalTrials(), all.outcomes.counts());
        boolean partial = counts.finished() < counts.total();
        List<String> warnings = new ArrayList<>();
        if (campaign.simulated()) {
            warnings.add(Simulation.MARK + ": the answers of "
                    + String.join(", ", campaign.simulatedModels())
                    + " were made up by a program. They say nothing about any real "
                    + (Respondents.in(campaign.design().settings()) ? "person." : "model."));
        }
        warnings.addAll(unanswered);
        if (partial) {
            warnings.add(String.format(
                    Locale.ROOT,
                    "PARTIAL: %,d of %,d trials are in. Numbers and arrows describe those alone.",
                    counts.finished(),
                    counts.total()));
        }
        Criterion planned = Criterion.of(plan);
        Interim.warning(counts, planned).ifPresent(warnings::add);
        boolean departs = !criterion.equals(planned);
        if (departs) {
            warnings.add("DEPARTURE FROM THE PLAN: this is a re-analysis at " + criterion.inWords()
                    + ". The plan fixed at the start has " + planned.inWords() + ". Say so wherever you report it.");
        }
        List<Table> computed = tables.tables();
        UnevenAnswers.warning(computed.stream().map(Table::rows), plan.labels()).ifPresent(warnings::add);
        Regressions regressions = new Regressions(plan, criterion, computed, models.size());
        warnings.addAll(regressions.warnings());
        warnings.addAll(AgreementFindings.warnings(plan, campaign.file().models(), computed));
        List<Verdict> verdicts = Verdict.of(plan.committed(), models, computed);
        return new Report(
                campaign.id(),
                campaign.file().name(),
                campaign.design().kind(),
                plan.title(),
                campaign.simulated(),
                partial,
                warnings,
                criterion.alpha(),
                criterion.correction(),
                departs ? planned : null,
                Difference.CONFIDENCE,
                new Findings(
                                plan,
                                criterion,
                                counts,
                                models,
                                computed,
                                verdicts,
                                scales.verdicts(),
                                Respondents.in(campaign.design().settings()))
                        .sentences(),
                counts,
                models,
                Stream.of(
                                computed,
                                PublishedTable.of(campaign, computed).stream().toList(),
                                scales.tables())
                        .flatMap(List::stream)
                        .toList(),
                plan.labels(),
                plan.notes(),
                new Methods(campaign, criterion, counts, models, effort(all)).paragraph(regressions.methods()),
                provenance(plan.humans()),
                verdicts,
                scales.verdicts());
    }

    private Report.Provenance provenance(@Nullable HumanSample humans) {
        return new Report.Provenance(
                campaign.createdAt(),
                campaign.design().version(),
                campaign.design().materials(),
                humans == null ? null : new Report.People(humans.name(), humans.citation(), humans.makeUp()),
                effort(all),
                campaign.importedFrom(),
                campaign.file(),
                campaign.preregistration());
    }
}
