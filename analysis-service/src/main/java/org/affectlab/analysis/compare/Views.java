package org.affectlab.analysis.compare;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.affectlab.analysis.table.Kind;
import org.affectlab.analysis.table.Measure;
import org.affectlab.analysis.table.View;
import org.affectlab.contracts.plan.AnalysisPlan;

/** Turns the tables of an analysis plan into views. Those drawn from other tables, such as alignment, give none. */
final class Views {
    private static final List<String> NONE = List.of();

    private Views() {}

    /** The share of answers first, then the views of both plans. No two have the same id. */
    static List<View> of(AnalysisPlan first, AnalysisPlan second) {
        List<View> views = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        Stream.of(
                        Stream.of(new View("answered", Map.of(), NONE, NONE, NONE, List.of(Measure.ANSWERED), null)),
                        views(first),
                        views(second))
                .flatMap(some -> some)
                .distinct()
                .forEachOrdered(view -> {
                    String id = view.id();
                    for (int number = 2; !ids.add(id); number++) {
                        id = view.id() + "-" + number;
                    }
                    views.add(new View(
                            id, view.trials(), view.by(), view.at(), view.unit(), view.measures(), view.category()));
                });
        return views;
    }

    private static Stream<View> views(AnalysisPlan plan) {
        List<Kind> kinds =
                plan.tables().stream().map(table -> Kind.of(table, plan)).toList();
        List<String> usualUnit = kinds.stream()
                .map(Kind::unit)
                .filter(unit -> !unit.isEmpty())
                .findFirst()
                .orElse(NONE);
        return kinds.stream().flatMap(kind -> kind.views(usualUnit).stream());
    }
}
