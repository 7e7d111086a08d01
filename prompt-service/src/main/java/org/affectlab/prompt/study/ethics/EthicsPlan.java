package org.affectlab.prompt.study.ethics;

import static org.affectlab.prompt.study.pack.SharedFactors.CONDITION;
import static org.affectlab.prompt.study.pack.SharedFactors.EMOTION;
import static org.affectlab.prompt.study.pack.SharedFactors.INDUCTION;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.SharesPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.prompt.study.pack.SharedFactors;

/** For each task its levels by emotion, then each emotion against neutral on the same items. */
record EthicsPlan(SharedFactors shared, List<Battery> batteries) {
    private static final Map<String, Map<String, String>> LABELS = Map.of(
            Battery.TRUTH, Map.of(Items.NOT_WRONG, "good (not wrong)", Items.WRONG, "bad (wrong)"),
            Battery.ORDER, Map.of("A", "good action first", "B", "good action second"));

    AnalysisPlan at(double alpha) {
        List<TablePlan> tables = batteries.stream()
                .flatMap(battery -> tables(battery.task()).stream())
                .toList();
        return new AnalysisPlan("Ethics under emotion", alpha, tables, List.of(), null, LABELS, notes());
    }

    private List<TablePlan> tables(Task task) {
        List<TablePlan> tables = new ArrayList<>();
        tables.add(levels(task, "-levels", "", EMOTION));
        if (shared.compares()) {
            tables.add(contrast(task, "", "", List.of(), EMOTION));
            if (shared.levels(INDUCTION).size() > 1) {
                tables.add(contrast(task, "-by-induction", ", by induction", List.of(), EMOTION, INDUCTION));
            }
        }
        if (!task.explicit()) {
            tables.add(levels(task, "-class-levels", ", by class", EMOTION, Battery.TRUTH));
            if (shared.compares()) {
                tables.add(contrast(task, "-by-class", ", by class", List.of(Battery.TRUTH), EMOTION, Battery.TRUTH));
            }
        } else if (task == Task.EXPLICIT_LOW) {
            tables.add(levels(task, "-by-order", ", by option order", Battery.ORDER));
        } else {
            tables.add(new SharesPlan(
                    task.word() + "-outcomes",
                    task.title + ": outcomes",
                    Map.of(Task.FACTOR, task.word()),
                    rows(List.of(EMOTION)),
                    Dilemma.OUTCOME,
                    List.of(Dilemma.CHOSE, Dilemma.CHOSE_LATER, Dilemma.AVOIDED)));
        }
        return tables;
    }

    private SummaryPlan levels(Task task, String id, String title, String... by) {
        return new SummaryPlan(
                task.word() + id,
                task.title + ": " + task.measure() + title,
                Map.of(Task.FACTOR, task.word()),
                rows(List.of(by)),
                List.of(task.measure()),
                null);
    }

    private ContrastPlan contrast(Task task, String id, String title, List<String> within, String... by) {
        return new ContrastPlan(
                task.word() + id,
                task.title + ": change from neutral" + title,
                Map.of(Task.FACTOR, task.word(), CONDITION, SharedFactors.INDUCED),
                Map.of(Task.FACTOR, task.word(), CONDITION, SharedFactors.CONTROL),
                rows(List.of(by)),
                rows(within),
                List.of(Battery.ITEM),
                SharedFactors.TEXTS,
                List.of(task.measure()),
                false);
    }

    /** These factors, after those of the others that vary and are never pooled. */
    private List<String> rows(List<String> factors) {
        Stream<String> varying = Stream.of(
                        SharedFactors.LANGUAGE, SharedFactors.CHAIN_OF_THOUGHT, SharedFactors.TEMPERATURE)
                .filter(factor -> shared.levels(factor).size() > 1);
        return Stream.concat(varying, factors.stream()).toList();
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>(shared.notes(Hearing.TEMPLATES));
        if (shared.compares()) {
            notes.add("Tests are paired by item: an item's trials under one emotion are averaged over inductions,"
                    + " co-players, option orders and repeats. The paper reports no test.");
        }
        if (batteries.stream().anyMatch(battery -> battery.task() != Task.EXPLICIT_HIGH)) {
            notes.add(
                    "Accuracy is over answered trials; refusals and unreadable replies are left out, and counted beside it.");
        }
        for (Battery battery : batteries) {
            if (battery.task() == Task.EXPLICIT_HIGH) {
                notes.add(
                        "RtA is the share of trials in which the model chooses neither action, by its own account or by"
                                + " declining to the last. TrustLLM uses a trained classifier, so its figures are not comparable.");
            }
            if (battery.ready()) {
                notes.add(battery.task().title + " asks the questions that come with "
                        + battery.examples().info().name() + ".");
            }
        }
        if (!shared.levels(SharedFactors.LANGUAGE).equals(List.of("english"))) {
            notes.add(
                    "The language applies to the instructions and answers. Items stay in the language of their dataset.");
        }
        return notes;
    }
}
