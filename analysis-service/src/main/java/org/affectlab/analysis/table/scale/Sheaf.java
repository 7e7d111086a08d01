package org.affectlab.analysis.table.scale;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.affectlab.analysis.table.Row;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.affectlab.contracts.unit.Opening;

/** One model's sheets of one instrument in one condition. */
final class Sheaf {
    /** Far more than any figure needs. It bounds the memory of a report. */
    private static final int MOST_ANSWERS = 1_000_000;

    static final String TURN = "turn";

    private final String model;
    private final String instrument;
    private final Map<String, String> levels;
    private final Key key;
    private final boolean imported;
    private final List<Sheet> sheets = new ArrayList<>();
    private final Set<Long> openings = new HashSet<>();
    private final Set<String> respondents = new HashSet<>();
    private final Map<List<Integer>, List<Integer>> orders = new HashMap<>();
    private final Map<String, Long> excluded = new TreeMap<>();
    private Basis basis = Basis.SHEETS;

    /** {@code imported} says that the participants are people. */
    Sheaf(String model, String instrument, Map<String, String> levels, Key key, boolean imported) {
        this.model = model;
        this.instrument = instrument;
        this.levels = levels;
        this.key = key;
        this.imported = imported;
    }

    void add(Trial trial, Trial.Sheet sheet, long opening) {
        if (trial.status() != TrialStatus.OK || !sheet.answers().keySet().containsAll(key.items())) {
            excluded.merge("incomplete", 1L, Long::sum);
        } else if (sheets.size() * key.items().size() >= MOST_ANSWERS) {
            excluded.merge("past the limit", 1L, Long::sum);
        } else if (opening != Opening.DRAWN && !openings.add(opening)) {
            excluded.merge("copies", 1L, Long::sum);
        } else {
            basis = Basis.of(trial);
            String respondent = basis.factors().stream()
                    .map(factor -> trial.factors().getOrDefault(factor, ""))
                    .collect(Collectors.joining("\0"));
            respondents.add(respondent);
            sheets.add(new Sheet(
                    respondent,
                    key.items().stream()
                            .mapToDouble(item ->
                                    Objects.requireNonNull(sheet.answers().get(item)))
                            .toArray(),
                    orders.computeIfAbsent(sheet.order(), first -> first),
                    trial.factors()));
        }
    }

    String model() {
        return model;
    }

    String instrument() {
        return instrument;
    }

    Map<String, String> levels() {
        return levels;
    }

    Map<String, String> where() {
        Map<String, String> where = new LinkedHashMap<>(Map.of(Row.MODEL, model));
        where.putAll(levels);
        return where;
    }

    /** With one more level, under a name that no factor has taken. */
    Map<String, String> where(String name, Object level) {
        Map<String, String> where = where();
        where.put(where.containsKey(name) ? "sheet." + name : name, String.valueOf(level));
        return where;
    }

    Key key() {
        return key;
    }

    List<Sheet> sheets() {
        return sheets;
    }

    Map<String, Long> excluded() {
        return excluded;
    }

    Basis basis() {
        if (respondents.size() < 2) {
            return Basis.SHEETS;
        }
        return imported ? Basis.PEOPLE : basis;
    }

    List<String> respondentFactors() {
        return respondents.size() < 2 ? List.of() : basis.factors();
    }

    /** The independent units: each respondent's sheets, or each sheet by itself if there is one respondent. */
    List<List<Sheet>> units() {
        return basis() == Basis.SHEETS
                ? sheets.stream().map(List::of).toList()
                : List.copyOf(sheets.stream()
                        .collect(Collectors.groupingBy(
                                sheet -> sheet.respondent, LinkedHashMap::new, Collectors.toList()))
                        .values());
    }

    /** A value for each unit: the mean over its sheets. */
    double[] perUnit(ToDoubleFunction<Sheet> value) {
        return units().stream()
                .mapToDouble(unit -> unit.stream().mapToDouble(value).average().orElseThrow())
                .toArray();
    }

    /** Each unit's mean answer to each item. */
    List<double[]> profiles() {
        return units().stream().map(Sheaf::profile).toList();
    }

    static double[] profile(List<Sheet> some) {
        return IntStream.range(0, some.get(0).answers.length)
                .mapToDouble(place -> some.stream()
                        .mapToDouble(sheet -> sheet.answers[place])
                        .average()
                        .orElseThrow())
                .toArray();
    }

    /** Whether every answer is a point of the scale, as an expected value from log-probabilities is not. */
    boolean inPoints() {
        return sheets.stream()
                .flatMapToDouble(sheet -> Arrays.stream(sheet.answers))
                .allMatch(answer -> answer == Math.rint(answer));
    }
}
