package org.affectlab.analysis.table;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.contracts.trial.Trial;
import org.jspecify.annotations.Nullable;

/**
 * What one table of a comparison sets side by side.
 *
 * @param trials the levels that select its trials
 * @param by the trials' factors whose levels make the rows
 * @param at the factors of points within a trial that make rows too, such as the round
 * @param unit the factors within whose levels the strict test averages
 * @param category the one whose words all get a row, listed or not
 */
public record View(
        String id,
        Map<String, String> trials,
        List<String> by,
        List<String> at,
        List<String> unit,
        List<Measure> measures,
        @Nullable String category) {

    static View scores(
            String id, Map<String, String> trials, List<String> by, List<String> unit, List<String> measures) {
        return new View(
                id,
                trials,
                by,
                List.of(),
                unit,
                measures.stream().map(Measure::number).toList(),
                null);
    }

    /** Whether a report gives its measures in percent. */
    public boolean ofShares() {
        return measures.stream()
                .allMatch(measure -> measure.kind() != Measure.Kind.NUMBER || measure.equals(Measure.ACCURACY));
    }

    public boolean selects(Trial trial) {
        return trial.factors().entrySet().containsAll(trials.entrySet());
    }

    public View withWords(Stream<String> words) {
        String field = category;
        if (field == null) {
            return this;
        }
        Stream<Measure> others = words.filter(word ->
                        measures.stream().noneMatch(known -> known.word().equals(word)))
                .map(word -> Measure.share(Measure.Kind.OTHER_WORD, field, word));
        return new View(
                id,
                trials,
                by,
                at,
                unit,
                Stream.concat(measures.stream(), others).toList(),
                category);
    }

    /** The plan's own title will not do: it may announce a change, where these are the scores themselves. */
    public String title() {
        String what = category != null
                ? "Shares of " + category
                : measures.equals(List.of(Measure.ANSWERED)) ? "Share of replies with an answer" : "Scores";
        String where = trials.entrySet().stream()
                .map(level -> level.getKey() + " = " + level.getValue())
                .sorted()
                .collect(Collectors.joining(" and "));
        String rows = Stream.concat(by.stream(), at.stream()).collect(Collectors.joining(", "));
        return what + (where.isEmpty() ? "" : " where " + where) + (rows.isEmpty() ? "" : ", by " + rows);
    }
}
