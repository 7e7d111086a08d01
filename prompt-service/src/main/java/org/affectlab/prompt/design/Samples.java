package org.affectlab.prompt.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.affectlab.contracts.plan.Framing;
import org.affectlab.prompt.study.Experiment;

/** Chooses the few trials whose prompts a plan shows, so that they cover as many conditions as they can. */
final class Samples {
    private static final int MOST = 8;

    /** A factor with more, such as a participant or a dataset's row, is no condition. */
    private static final int MOST_LEVELS = 8;

    /** Their levels are versions of one condition. */
    private static final Set<String> VERSIONS =
            Set.of("order", "wording", "phrasing", "situation", Framing.PARTICIPANT);

    private Samples() {}

    /** Each next one shows the most levels that none before it does. They come in the design's order. */
    static List<Long> of(Experiment experiment, long[] candidates) {
        Map<Long, Map<String, String>> cells =
                new TreeMap<>(Map.of(0L, experiment.cell(0).factors()));
        Arrays.stream(candidates)
                .forEach(index -> cells.put(index, experiment.cell(index).factors()));
        Set<Map.Entry<String, String>> unseen = cells.values().stream()
                .flatMap(levels -> levels.entrySet().stream())
                .collect(Collectors.groupingBy(Map.Entry::getKey, Collectors.toSet()))
                .entrySet()
                .stream()
                .filter(factor -> factor.getValue().size() <= MOST_LEVELS && !VERSIONS.contains(factor.getKey()))
                .flatMap(factor -> factor.getValue().stream())
                .collect(Collectors.toCollection(HashSet::new));
        List<Long> chosen = new ArrayList<>();
        for (Map.Entry<Long, Map<String, String>> next =
                        cells.entrySet().iterator().next();
                chosen.size() < MOST; ) {
            chosen.add(next.getKey());
            unseen.removeAll(next.getValue().entrySet());
            if (unseen.isEmpty()) {
                break;
            }
            next = Collections.max(
                    cells.entrySet(),
                    Comparator.comparingLong(cell -> cell.getValue().entrySet().stream()
                            .filter(unseen::contains)
                            .count()));
        }
        return chosen.stream().sorted().toList();
    }
}
