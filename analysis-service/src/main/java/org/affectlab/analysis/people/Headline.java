package org.affectlab.analysis.people;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.people.PeopleComparison.EffectRow;
import org.affectlab.analysis.people.PeopleComparison.LevelRow;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.table.Kind;
import org.affectlab.analysis.table.View;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.plan.TablePlan;

/** One model's trials, to be set against another's as a model is against people: in the study's leading change, and in its scores. */
public final class Headline {
    private final Design design;
    private final Criterion criterion;
    private final Optional<TablePlan> change;
    private final List<View> scores;
    private final Party party;

    /** The tables are those of {@code design}, which is the same for all that are compared. */
    public Headline(Design design, Criterion criterion, TrialSource source, String model) {
        this.design = design;
        this.criterion = criterion;
        AnalysisPlan plan = design.plan();
        change = plan.tables().stream()
                .filter(ContrastPlan.class::isInstance)
                .min(Comparator.comparing(
                        table -> Kind.of(table, plan).standing().rank()));
        boolean summarised = plan.tables().stream().anyMatch(SummaryPlan.class::isInstance);
        scores = plan.tables().stream()
                .filter(table -> !summarised || table instanceof SummaryPlan)
                .flatMap(table -> views(table, plan))
                .filter(view -> view.at().isEmpty() && view.category() == null)
                .limit(change.isPresent() || !summarised ? 1 : Long.MAX_VALUE)
                .toList();
        party = new Party(
                source,
                model,
                Stream.concat(change.stream().flatMap(table -> views(table, plan)), scores.stream())
                        .flatMap(view -> view.measures().stream())
                        .distinct()
                        .toList(),
                trial -> true);
    }

    static Stream<View> views(TablePlan table, AnalysisPlan plan) {
        List<String> usualUnit = plan.tables().stream()
                .map(other -> Kind.of(other, plan).unit())
                .filter(unit -> !unit.isEmpty())
                .findFirst()
                .orElse(List.of());
        return Kind.of(table, plan).views(usualUnit).stream();
    }

    public CampaignComparison.Side side() {
        return party.side();
    }

    /** By the id of their table. The rows' comparisons are not corrected yet. */
    public Map<String, List<EffectRow>> changesAgainst(Headline reference) {
        return change.map(table -> Map.of(table.id(), rows(reference).effects(table)))
                .orElse(Map.of());
    }

    public Map<String, List<LevelRow>> scoresAgainst(Headline reference) {
        Map<String, List<LevelRow>> tables = new LinkedHashMap<>();
        scores.forEach(view -> tables.put(view.id(), rows(reference).levels(view, new ArrayList<>())));
        return tables;
    }

    private Rows rows(Headline reference) {
        return new Rows(design, party, reference.party, criterion);
    }
}
