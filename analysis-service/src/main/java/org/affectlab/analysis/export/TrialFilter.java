package org.affectlab.analysis.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Csv;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.trial.Digest;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.contracts.input.Names;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;

/**
 * The trials that a query asks for. Several values of one parameter are alternatives.
 *
 * @param models in the order of the campaign file
 * @param statuses empty for any
 */
record TrialFilter(List<String> models, List<String> statuses, Map<String, List<String>> levels) {
    static final String MODEL = "model";
    static final String STATUS = "status";
    static final String OFFSET = "offset";
    static final String LIMIT = "limit";
    /** As a level, it selects the trials that do not have the factor. */
    static final String ABSENT = "";

    /** Before a factor's name, it selects the trials at its other levels. */
    static final String NOT = "not.";

    private static final List<String> RESERVED = List.of(Query.FORMAT, MODEL, STATUS, OFFSET, LIMIT);

    /** Refuses a parameter that is neither a filter nor one of the export's own {@code options}. */
    static TrialFilter of(TrialSource source, Query query, List<String> options) {
        List<String> allowed = new ArrayList<>(List.of(Query.FORMAT, MODEL, STATUS));
        allowed.addAll(options);
        Map<String, List<String>> levels = new HashMap<>();
        for (String factor : source.factors()) {
            String parameter = parameter(factor);
            allowed.add(parameter);
            if (!query.all(parameter).isEmpty()) {
                levels.put(factor, query.all(parameter));
            }
            List<String> unwanted = query.all(NOT + parameter);
            if (!unwanted.isEmpty()) {
                allowed.add(NOT + parameter);
                Stream<String> candidates = levels.containsKey(factor)
                        ? query.all(parameter).stream()
                        : levelsOf(source, factor).distinct();
                levels.put(
                        factor,
                        candidates.filter(level -> !unwanted.contains(level)).toList());
            }
        }
        query.allowOnly(allowed);
        List<String> models = source.campaign().file().models();
        List<String> chosen = query.choices(MODEL, models);
        return new TrialFilter(
                models.stream()
                        .filter(model -> chosen.isEmpty() || chosen.contains(model))
                        .toList(),
                query.choices(
                        STATUS,
                        Arrays.stream(TrialStatus.values())
                                .map(TrialStatus::word)
                                .toList()),
                levels);
    }

    /** Refuses a level that no trial has: mistyped, it would give an empty file that looks like a result. */
    TrialFilter requireKnownLevels(TrialSource source) {
        levels.forEach((factor, wanted) -> wanted.stream()
                .filter(level -> !level.equals(ABSENT))
                .filter(level -> levelsOf(source, factor).noneMatch(level::equals))
                .findFirst()
                .ifPresent(unknown -> {
                    List<String> known = levelsOf(source, factor)
                            .distinct()
                            .limit(TrialCensus.MOST_LEVELS)
                            .toList();
                    throw new BadInput(new Mistake(
                            parameter(factor),
                            unknown,
                            "is not the level of any finished trial",
                            Names.nearest(unknown, known)));
                }));
        return this;
    }

    private static Stream<String> levelsOf(TrialSource source, String factor) {
        return source.campaign().file().models().stream()
                .flatMap(source::digests)
                .flatMap(digest -> Stream.ofNullable(digest.trial().factors().get(factor)));
    }

    static String parameter(String factor) {
        return Csv.factorName(factor, RESERVED);
    }

    boolean admits(Trial trial) {
        return admitsWhereApplicable(trial)
                && levels.entrySet().stream()
                        .allMatch(wanted -> trial.factors().containsKey(wanted.getKey())
                                || wanted.getValue().contains(ABSENT));
    }

    /** Like {@link #admits}, but a trial is not ruled out by a factor that it does not have. */
    boolean admitsWhereApplicable(Trial trial) {
        for (Map.Entry<String, List<String>> wanted : levels.entrySet()) {
            String level = trial.factors().get(wanted.getKey());
            if (level != null && !wanted.getValue().contains(level)) {
                return false;
            }
        }
        return statuses.isEmpty() || statuses.contains(trial.status().word());
    }

    TrialFilter ignoring(String factor) {
        Map<String, List<String>> others = new HashMap<>(levels);
        others.remove(factor);
        return new TrialFilter(models, statuses, others);
    }

    Iterable<Digest> selectDigests(TrialSource source, String model) {
        return () ->
                source.digests(model).filter(digest -> admits(digest.trial())).iterator();
    }

    Iterable<Trial> select(TrialSource source, String model) {
        return () ->
                source.digests(model).map(Digest::trial).filter(this::admits).iterator();
    }
}
