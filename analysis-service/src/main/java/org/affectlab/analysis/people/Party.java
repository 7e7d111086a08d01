package org.affectlab.analysis.people;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.report.Counts;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.Inference;
import org.affectlab.analysis.table.Measure;
import org.affectlab.analysis.table.Observed;
import org.affectlab.analysis.table.Results;
import org.affectlab.analysis.table.UnitValues;
import org.affectlab.analysis.trial.Effort;
import org.affectlab.analysis.trial.Simulation;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.people.Respondents;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.affectlab.contracts.unit.Roster;
import org.affectlab.contracts.unit.Units;

/** The model's trials, or the people's, with the results that the study's tables need. */
final class Party {
    private final FrozenCampaign campaign;
    private final String name;
    private final Results results;
    private final Map<TrialStatus, Long> statuses = new EnumMap<>(TrialStatus.class);
    private final Set<String> factors = new HashSet<>();
    private final Set<String> measures = new HashSet<>();
    private final Map<String, Measure> byName = new HashMap<>();
    private Effort effort = Effort.NONE;
    private long passedOver;

    /** Trials that are not {@code wanted} are counted, and stand in no table. */
    Party(TrialSource source, String name, List<Measure> tracked, Predicate<Trial> wanted) {
        campaign = source.campaign();
        this.name = name;
        results = new Results(campaign.design().plan().framed());
        tracked.forEach(measure -> byName.put(measure.name(), measure));
        results.track(tracked, List.of());
        source.withOpenings(name).forEachOrdered(digest -> {
            Trial trial = digest.trial();
            statuses.merge(trial.status(), 1L, Long::sum);
            effort = effort.plus(digest.effort());
            if (wanted.test(trial)) {
                results.add(trial, digest.knownOpening());
                factors.addAll(trial.factors().keySet());
                measures.addAll(trial.measures().keySet());
            } else {
                passedOver++;
            }
        });
    }

    private Measure measure(String called) {
        return byName.getOrDefault(called, new Measure(called, Measure.Kind.NUMBER, called, ""));
    }

    boolean isPeople() {
        return Respondents.in(campaign.design().settings());
    }

    String name() {
        return name;
    }

    Roster roster() {
        return results.roster();
    }

    long passedOver() {
        return passedOver;
    }

    boolean measured(String measure) {
        return measure(measure).kind() != Measure.Kind.NUMBER
                || measures.contains(measure(measure).field());
    }

    /** Without the factors that none of its trials has. */
    Map<String, String> known(Map<String, String> levels) {
        Map<String, String> known = new HashMap<>(levels);
        known.keySet().retainAll(factors);
        return known;
    }

    UnitValues values(Units units, String measure) {
        return new UnitValues(observed(units.group(), measure), observed(units.reference(), measure), units);
    }

    Comparison compare(Units units, String measure, Inference inference) {
        return inference.compare(observed(units.group(), measure), observed(units.reference(), measure), units);
    }

    private Observed observed(Units.Side side, String measure) {
        return results.of(side.cohort(), measure(measure), Map.of());
    }

    CampaignComparison.Side side() {
        return new CampaignComparison.Side(
                campaign.id(),
                campaign.file().name(),
                name,
                Simulation.affects(campaign, name),
                campaign.createdAt(),
                Counts.of(campaign.design().trialsPerModel(), statuses),
                campaign.importedFrom() == null ? effort : null);
    }
}
