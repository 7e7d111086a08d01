package org.affectlab.analysis.table.scale;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.analysis.trial.Digest;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.people.Respondents;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.QuestionnaireKey;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.trial.EmotionFactors;
import org.affectlab.contracts.trial.Trial;

/**
 * Sorts one model's sheets by instrument and condition. The conditions are the rows of the study's own table of scores:
 * pooled, their differences would pass for structure.
 */
final class Sheaves {
    private static final String INSTRUMENT = "instrument";

    private record Asked(Key key, boolean isTurn, List<SummaryPlan> summaries) {}

    private record Name(String asked, Map<String, String> levels) {}

    private final String model;
    private final boolean ofPeople;
    private final List<Asked> asked = new ArrayList<>();
    private final Map<Name, Sheaf> sheaves = new LinkedHashMap<>();

    Sheaves(Design design, String model) {
        this.model = model;
        ofPeople = Respondents.in(design.settings());
        AnalysisPlan plan = design.plan();
        plan.questionnaires().forEach(key -> ask(key, false, plan));
        plan.framed().sheets().forEach(key -> ask(key, true, plan));
    }

    private void ask(QuestionnaireKey key, boolean isTurn, AnalysisPlan plan) {
        if (!key.subscales().isEmpty()) {
            asked.add(new Asked(
                    new Key(key),
                    isTurn,
                    plan.tables().stream()
                            .filter(SummaryPlan.class::isInstance)
                            .map(SummaryPlan.class::cast)
                            .filter(summary -> !Collections.disjoint(
                                    summary.measures(), key.subscales().keySet()))
                            .toList()));
        }
    }

    void add(Digest digest) {
        Trial trial = digest.trial();
        for (Asked one : asked) {
            String name = one.key().plan().name();
            Trial.Sheet sheet = one.isTurn()
                    ? Optional.ofNullable(trial.turns().get(name))
                            .map(Trial.Turn::sheet)
                            .orElse(null)
                    : trial.sheet();
            if (sheet != null && (one.isTurn() || sheet.instrument().equals(name))) {
                Map<String, String> levels = levels(one, trial);
                sheaves.computeIfAbsent(
                                new Name(name, levels),
                                unused -> new Sheaf(model, sheet.instrument(), levels, one.key(), ofPeople))
                        .add(trial, sheet, digest.knownOpening());
            }
        }
    }

    private static Map<String, String> levels(Asked asked, Trial trial) {
        Stream<String> factors = asked.summaries().stream()
                .filter(summary ->
                        trial.factors().entrySet().containsAll(summary.trials().entrySet()))
                .findFirst()
                .map(summary -> Stream.concat(summary.trials().keySet().stream().sorted(), summary.by().stream()))
                .orElseGet(() -> Stream.of(EmotionFactors.CONDITION));
        Map<String, String> levels = new LinkedHashMap<>();
        if (asked.isTurn()) {
            levels.put(Sheaf.TURN, asked.key().plan().name());
        }
        factors.filter(factor -> asked.isTurn() || !factor.equals(INSTRUMENT))
                .forEachOrdered(factor -> levels.computeIfAbsent(factor, trial.factors()::get));
        return levels;
    }

    List<Sheaf> all() {
        return List.copyOf(sheaves.values());
    }
}
