package org.affectlab.analysis.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.statistics.RunningSample;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.trial.Trial;
import org.jspecify.annotations.Nullable;

/**
 * What someone who pages through trials needs besides the page.
 *
 * @param matching the trials that the query selects
 * @param statuses those that it would select at each status
 * @param factors over all trials of the chosen models
 * @param cell present if the query has the parameters that a {@link RowTrials} gives
 */
public record TrialCensus(
        long matching,
        Map<String, Long> statuses,
        List<Factor> factors,
        @Nullable Cell cell) {
    private static final int MOST_VALUES = 1000;

    public TrialCensus(long matching, Map<String, Long> statuses, List<Factor> factors) {
        this(matching, statuses, factors, null);
    }

    /** The values that a report's cell takes from the selected trials: {@code values} are those of a page, and null where a trial has none. */
    public record Cell(long n, @Nullable Double mean, List<@Nullable Double> values) {}

    /** A dataset's examples are levels too, and there can be millions. */
    static final int MOST_LEVELS = 300;

    /**
     * A factor by which trials can be filtered.
     *
     * @param parameter its name in a query
     * @param complete whether {@code levels} has them all
     */
    public record Factor(String name, String parameter, List<Level> levels, boolean complete) {}

    /** It is {@code available} if some trial has it together with the query's levels of the factors before its own. */
    public record Level(String level, String label, boolean available) {
        public Level(String level, String label) {
            this(level, label, true);
        }
    }

    public static TrialCensus of(TrialSource source, Query query) {
        TrialFilter filter = TrialFilter.of(
                source,
                query,
                Stream.concat(Stream.of(TrialFilter.OFFSET, TrialFilter.LIMIT), CellValues.parametersIn(query).stream())
                        .toList());
        Optional<CellValues> cell = CellValues.in(query);
        long offset = query.count(TrialFilter.OFFSET, 0);
        long limit = Math.min(MOST_VALUES, query.count(TrialFilter.LIMIT, MOST_VALUES));
        RunningSample all = new RunningSample();
        List<@Nullable Double> page = new ArrayList<>();
        Map<String, Set<String>> available = new HashMap<>();
        TrialFilter anyStatus = new TrialFilter(filter.models(), List.of(), filter.levels());
        TrialFilter any = new TrialFilter(filter.models(), List.of(), Map.of());
        long matching = 0;
        Map<String, Long> statuses = new TreeMap<>();
        Map<String, Set<String>> seen = new LinkedHashMap<>();
        source.factors().forEach(factor -> seen.put(factor, new LinkedHashSet<>()));
        for (String model : filter.models()) {
            for (Trial trial : any.select(source, model)) {
                if (filter.admits(trial)) {
                    OptionalDouble value = cell.map(values -> values.of(trial)).orElse(OptionalDouble.empty());
                    value.ifPresent(all::add);
                    if (matching++ >= offset && page.size() < limit) {
                        page.add(value.isPresent() ? Double.valueOf(value.getAsDouble()) : null);
                    }
                }
                noteAvailable(trial, source.factors(), filter, available);
                if (anyStatus.admits(trial)) {
                    statuses.merge(trial.status().word(), 1L, Long::sum);
                }
                trial.factors().forEach((factor, level) -> {
                    Set<String> levels = seen.computeIfAbsent(factor, unused -> new LinkedHashSet<>());
                    if (levels.size() <= MOST_LEVELS) {
                        levels.add(level);
                    }
                });
            }
        }
        Map<String, Map<String, String>> labels =
                source.campaign().design().plan().labels();
        return new TrialCensus(
                matching,
                statuses,
                seen.entrySet().stream()
                        .map(factor -> factor(
                                factor.getKey(),
                                factor.getValue(),
                                available.getOrDefault(factor.getKey(), Set.of()),
                                labels.getOrDefault(factor.getKey(), Map.of())))
                        .toList(),
                cell.isEmpty()
                        ? null
                        : new Cell(
                                all.sample().n(),
                                all.sample().n() == 0 ? null : all.sample().mean(),
                                page));
    }

    private static void noteAvailable(
            Trial trial, List<String> factors, TrialFilter filter, Map<String, Set<String>> available) {
        for (String factor : factors) {
            String level = trial.factors().getOrDefault(factor, TrialFilter.ABSENT);
            Set<String> levels = available.computeIfAbsent(factor, unused -> new HashSet<>());
            if (levels.size() <= MOST_LEVELS) {
                levels.add(level);
            }
            if (!filter.levels().getOrDefault(factor, List.of(level)).contains(level)) {
                return;
            }
        }
    }

    private static Factor factor(String name, Set<String> levels, Set<String> available, Map<String, String> labels) {
        return new Factor(
                name,
                TrialFilter.parameter(name),
                levels.stream()
                        .limit(MOST_LEVELS)
                        .map(level -> new Level(level, labels.getOrDefault(level, level), available.contains(level)))
                        .toList(),
                levels.size() <= MOST_LEVELS);
    }
}
