package org.affectlab.prompt.design;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.plan.ClassificationPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.LevelsPlan;
import org.affectlab.contracts.plan.NormsPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.prompt.study.Cell;
import org.affectlab.prompt.study.Experiment;

/** The rows of a design's report that will hold a difference, and so can have a hypothesis. */
final class TestedRows {
    /** Every combination is looked at, and a plan has to come within seconds. */
    private static final long MOST_COMBINATIONS = 2_000_000;

    private static final String NORM = "norm";
    private static final List<String> METRICS = List.of("parsed", "accuracy", "uar", "accuracy-all", "uar-all");

    record TestedRow(Map<String, String> where, String measure) {}

    private final Experiment experiment;
    private final Map<String, Supplier<Stream<TestedRow>>> tables = new LinkedHashMap<>();
    private final Map<String, List<TestedRow>> listed = new HashMap<>();

    TestedRows(Experiment experiment) {
        this.experiment = experiment;
        for (TablePlan table : experiment.analysisPlan().tables()) {
            rows(table).ifPresent(rows -> tables.put(table.id(), rows));
        }
    }

    List<String> tables() {
        return List.copyOf(tables.keySet());
    }

    List<TestedRow> of(String table) {
        return listed.computeIfAbsent(
                table, id -> Objects.requireNonNull(tables.get(id)).get().toList());
    }

    private Optional<Supplier<Stream<TestedRow>>> rows(TablePlan table) {
        if (table instanceof ContrastPlan contrast) {
            return Optional.of(() -> groups(contrast.treated(), contrast.by())
                    .filter(where -> contrast.control().isEmpty() || !has(where, contrast.control()))
                    .flatMap(each(contrast.measures())));
        }
        if (table instanceof LevelsPlan levels) {
            return Optional.of(() -> levels.factors().stream()
                    .flatMap(factor -> groups(levels.trials(), List.of(factor)))
                    .filter(where -> !where.isEmpty())
                    .flatMap(each(levels.measures())));
        }
        if (table instanceof NormsPlan norms) {
            return Optional.of(() -> groups(norms.trials(), norms.by())
                    .flatMap(levels -> norms.norms().stream().map(norm -> {
                        Map<String, String> where = new LinkedHashMap<>(levels);
                        where.put(NORM, norm.group());
                        return new TestedRow(where, norm.measure());
                    })));
        }
        if (table instanceof ClassificationPlan classification && classification.control() != null) {
            return Optional.of(() -> groups(classification.trials(), List.of(classification.by()))
                    .filter(where -> !where.containsValue(classification.control()))
                    .flatMap(each(METRICS)));
        }
        return Optional.empty();
    }

    private static Function<Map<String, String>, Stream<TestedRow>> each(List<String> measures) {
        return where -> measures.stream().map(measure -> new TestedRow(where, measure));
    }

    private static boolean has(Map<String, String> levels, Map<String, String> selection) {
        return levels.entrySet().containsAll(selection.entrySet());
    }

    /** The repeat is outermost, so the first one has every combination. */
    private Stream<Map<String, String>> groups(Map<String, String> selection, List<String> by) {
        if (experiment.size() > MOST_COMBINATIONS
                && experiment.cell(MOST_COMBINATIONS).repeat() == 0) {
            throw new BadInput(
                    "study.analysis.hypotheses",
                    String.format(
                            Locale.ROOT, "cannot be checked in over %,d combinations of levels", MOST_COMBINATIONS));
        }
        Set<Map<String, String>> groups = new LinkedHashSet<>();
        LongStream.range(0, experiment.size())
                .mapToObj(experiment::cell)
                .takeWhile(cell -> cell.repeat() == 0)
                .map(Cell::factors)
                .filter(factors -> has(factors, selection))
                .forEach(factors -> {
                    Map<String, String> where = new LinkedHashMap<>();
                    by.stream().filter(factors::containsKey).forEach(factor -> where.put(factor, factors.get(factor)));
                    groups.add(where);
                });
        return groups.stream();
    }
}
