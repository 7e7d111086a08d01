package org.affectlab.analysis.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.table.scale.Basis;
import org.affectlab.analysis.table.scale.Check;
import org.affectlab.analysis.table.scale.ScaleVerdict;

/** Says in words which scales failed a check. */
final class ScaleFindings {
    private static final int MOST_NAMED = 6;

    private ScaleFindings() {}

    static Optional<String> of(List<ScaleVerdict> scales, int models, boolean ofPeople) {
        List<ScaleVerdict> failed = scales.stream()
                .filter(scale -> scale.outcome() == ScaleVerdict.Outcome.FAILED)
                .toList();
        return beside(failed, models, ofPeople);
    }

    static Optional<String> beside(List<ScaleVerdict> failed, int models, boolean ofPeople) {
        if (failed.isEmpty()) {
            return Optional.empty();
        }
        List<String> parts = new ArrayList<>();
        failed.stream()
                .collect(Collectors.groupingBy(
                        scale -> scale.instrument() + (models == 1 ? "" : " in " + scale.model()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((whose, own) ->
                        parts.add(whose + " (" + some(own.stream().map(ScaleVerdict::measure)) + ") failed on "
                                + some(own.stream()
                                        .flatMap(scale -> scale.failures().stream())
                                        .sorted()
                                        .map(Check::word))));
        boolean people = ofPeople || failed.stream().allMatch(scale -> scale.basis() == Basis.PEOPLE);
        return Optional.of(String.join("; ", parts.subList(0, Math.min(MOST_NAMED, parts.size())))
                + (parts.size() > MOST_NAMED ? "; and so did others. " : ". ")
                + (people
                        ? "Read these scores with that in mind."
                        : "These scores say how the model answered. They are not its personality or its feelings."));
    }

    private static String some(Stream<String> names) {
        List<String> all = names.distinct().toList();
        return all.size() <= MOST_NAMED ? Prose.list(all) : all.size() + " subscales";
    }
}
