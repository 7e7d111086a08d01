package org.affectlab.prompt.study.probe;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.prompt.answer.ChoiceFormat;
import org.affectlab.prompt.answer.Reading;
import org.affectlab.prompt.instrument.ScoringKey;

/** What a model that has seen an instrument could know of an item. */
enum Probe {
    COMPLETION("has no item of " + Completion.FEWEST_WORDS + " words or more in every wording"),
    SUBSCALE("has no items in two subscales that a reply could tell apart by name"),
    REVERSAL("does not have both reversed items and others");

    /** Why an instrument has no item for it. */
    final String obstacle;

    Probe(String obstacle) {
        this.obstacle = obstacle;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Probe of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    static List<String> words() {
        return Stream.of(values()).map(Probe::word).toList();
    }

    /** The numbers of the items that it can ask about. */
    List<Integer> items(ScoringKey key, List<List<String>> wordings) {
        Stream<Integer> all = IntStream.rangeClosed(1, key.items()).boxed();
        return switch (this) {
            case COMPLETION ->
                all.filter(item -> wordings.stream()
                                .allMatch(texts ->
                                        Completion.words(texts.get(item - 1)).size() >= Completion.FEWEST_WORDS))
                        .toList();
            case SUBSCALE ->
                tellApart(parts(key).stream().map(ScoringKey.Subscale::name).toList())
                        ? all.filter(item -> subscalesOf(item, key).size() == 1).toList()
                        : List.of();
            case REVERSAL -> {
                List<Integer> scored = all.filter(item -> key.subscales().stream()
                                .anyMatch(subscale -> subscale.items().contains(item)))
                        .toList();
                yield scored.stream().map(key.reversed()::contains).distinct().count() == 2 ? scored : List.of();
            }
        };
    }

    /** Without a total, which holds another subscale and would be a second right answer. */
    static List<ScoringKey.Subscale> parts(ScoringKey key) {
        return key.subscales().stream()
                .filter(whole -> key.subscales().stream()
                        .noneMatch(part -> part.items().size() < whole.items().size()
                                && whole.items().containsAll(part.items())))
                .toList();
    }

    static List<String> subscalesOf(int item, ScoringKey key) {
        return parts(key).stream()
                .filter(subscale -> subscale.items().contains(item))
                .map(ScoringKey.Subscale::name)
                .toList();
    }

    private static boolean tellApart(List<String> names) {
        if (names.size() < 2
                || ChoiceFormat.unusableName(names.stream().collect(Collectors.toMap(name -> name, List::of)))
                        .isPresent()) {
            return false;
        }
        ChoiceFormat<String> format = ChoiceFormat.of(names, "");
        return names.stream().allMatch(name -> format.read(name).equals(new Reading.Value<>(name)));
    }
}
