package org.affectlab.analysis.export;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.table.Measure;
import org.affectlab.analysis.table.View;
import org.affectlab.contracts.trial.Trial;

/** The value that a cell of a report takes from each trial, as parameters of a census. */
record CellValues(Measure measure, Map<String, String> place) {
    private static final String PREFIX = "cell.";
    private static final String FIELD = PREFIX + "field";
    private static final String WORD = PREFIX + "word";
    private static final String AT = PREFIX + "at.";

    /** Absent if the cell is no mean over trials, as an α or a recall is not. {@code part} is a word of a category, or empty. */
    static Optional<CellValues> of(List<View> views, Map<String, String> where, String measure, String part) {
        return views.stream()
                .flatMap(view -> {
                    Map<String, String> place = new LinkedHashMap<>(where);
                    place.keySet().retainAll(view.at());
                    Stream<Measure> measures = view.category() != null && !part.isEmpty()
                            ? Stream.of(new Measure(measure, Measure.Kind.WORD, view.category(), part))
                            : view.measures().stream()
                                    .filter(own -> own.kind() == Measure.Kind.NUMBER
                                            ? own.name().equals(measure)
                                            : own.kind() == Measure.Kind.WORD
                                                    && own.word().equals(measure));
                    return measures.map(own -> new CellValues(own, place));
                })
                .findFirst();
    }

    static List<String> parametersIn(Query query) {
        return query.parameters().keySet().stream()
                .filter(name -> name.equals(FIELD) || name.equals(WORD) || name.startsWith(AT))
                .toList();
    }

    static Optional<CellValues> in(Query query) {
        Map<String, String> place = new HashMap<>();
        parametersIn(query).stream()
                .filter(name -> name.startsWith(AT))
                .forEach(name ->
                        place.put(name.substring(AT.length()), query.one(name).orElse("")));
        Optional<String> word = query.one(WORD);
        return query.one(FIELD)
                .map(field -> new CellValues(
                        new Measure(
                                field,
                                word.isPresent() ? Measure.Kind.WORD : Measure.Kind.NUMBER,
                                field,
                                word.orElse("")),
                        place));
    }

    Map<String, String> parameters() {
        Map<String, String> parameters = new LinkedHashMap<>(Map.of(FIELD, measure.field()));
        if (measure.kind() == Measure.Kind.WORD) {
            parameters.put(WORD, measure.word());
        }
        place.forEach((factor, level) -> parameters.put(AT + factor, level));
        return parameters;
    }

    /** The mean over the trial's points at the place, as in the report. */
    OptionalDouble of(Trial trial) {
        Stream<Trial.Point> points = place.isEmpty()
                ? Stream.of(new Trial.Point(place, trial.measures(), trial.categories()))
                : trial.series().stream().filter(point -> point.at().entrySet().containsAll(place.entrySet()));
        return points.map(point -> measure.of(trial.status(), point))
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .average();
    }
}
