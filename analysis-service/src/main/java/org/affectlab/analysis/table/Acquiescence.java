package org.affectlab.analysis.table;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import org.affectlab.contracts.plan.QuestionnaireKey;

/**
 * Agreeing whatever an item says, in scale points from the middle. Within a subscale, plain and reverse-keyed items weigh the
 * same, so that the trait cancels; a subscale without both kinds is passed over.
 */
public final class Acquiescence {
    private record Halves(List<Integer> plain, List<Integer> reversed) {}

    private final List<Halves> subscales;
    private final double middle;

    public Acquiescence(QuestionnaireKey key) {
        middle = (key.min() + key.max()) / 2.0;
        subscales = key.subscales().values().stream()
                .map(items -> new Halves(
                        items.stream()
                                .filter(item -> !key.reversed().contains(item))
                                .toList(),
                        items.stream().filter(key.reversed()::contains).toList()))
                .filter(halves ->
                        !halves.plain().isEmpty() && !halves.reversed().isEmpty())
                .toList();
    }

    public boolean exists() {
        return !subscales.isEmpty();
    }

    /** Takes a complete sheet of raw answers. */
    OptionalDouble of(Map<Integer, Double> answers) {
        return of(item -> Objects.requireNonNull(answers.get(item)));
    }

    /** The same, given the answer to each item's number. */
    public OptionalDouble of(IntToDoubleFunction answer) {
        return subscales.stream()
                .mapToDouble(halves -> (mean(halves.plain(), answer) + mean(halves.reversed(), answer)) / 2 - middle)
                .average();
    }

    private static double mean(List<Integer> items, IntToDoubleFunction answer) {
        return items.stream().mapToDouble(answer::applyAsDouble).average().orElseThrow();
    }
}
