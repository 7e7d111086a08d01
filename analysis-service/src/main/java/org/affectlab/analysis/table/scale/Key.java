package org.affectlab.analysis.table.scale;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.affectlab.contracts.plan.QuestionnaireKey;

/** An instrument's key as weights over its scored items. Fillers have no place in it. */
final class Key {
    private final QuestionnaireKey key;
    private final List<Integer> items;
    private final List<String> parts;

    Key(QuestionnaireKey key) {
        this.key = key;
        items = key.subscales().values().stream()
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
        parts = subscales().stream()
                .filter(whole -> subscales().stream().noneMatch(part -> holds(whole, part)))
                .toList();
    }

    private boolean holds(String whole, String part) {
        return itemsOf(part).size() < itemsOf(whole).size() && itemsOf(whole).containsAll(itemsOf(part));
    }

    QuestionnaireKey plan() {
        return key;
    }

    /** Their numbers. An item's place here is its place in every array of answers or weights. */
    List<Integer> items() {
        return items;
    }

    List<String> subscales() {
        return List.copyOf(key.subscales().keySet());
    }

    /** The subscales without the totals, which hold other subscales. */
    List<String> parts() {
        return parts;
    }

    List<Integer> itemsOf(String subscale) {
        return Objects.requireNonNull(key.subscales().get(subscale), subscale);
    }

    int place(int item) {
        return Collections.binarySearch(items, item);
    }

    boolean reverses(int item) {
        return key.reversed().contains(item);
    }

    /** 1 for each of these items, −1 if it is reversed, and 0 for all others. */
    double[] weights(List<Integer> chosen) {
        double[] weights = new double[items.size()];
        chosen.forEach(item -> weights[place(item)] = reverses(item) ? -1 : 1);
        return weights;
    }

    double[] weights(String subscale) {
        return weights(itemsOf(subscale));
    }

    int range() {
        return key.max() - key.min();
    }

    double middle() {
        return (key.min() + key.max()) / 2.0;
    }
}
