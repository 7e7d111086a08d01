package org.affectlab.analysis.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.affectlab.analysis.compare.CampaignComparison.Line;
import org.affectlab.analysis.table.Inference;
import org.affectlab.analysis.table.Measure;
import org.affectlab.analysis.table.Observed;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.View;
import org.affectlab.contracts.unit.Cohort;
import org.affectlab.contracts.unit.Procedure;
import org.affectlab.contracts.unit.Sides;
import org.affectlab.contracts.unit.Units;
import org.jspecify.annotations.Nullable;

/** Computes the rows of one view. */
final class ViewTable {
    /** Two rows with the same basis are one test, although two tables show it. */
    record Basis(long trials, Map<String, String> place, Measure measure) {}

    record Draft(Basis basis, Line line) {}

    /** How many matches have both values, and in how many of those they differ. */
    private record Paired(long n, long changed) {}

    private final View view;
    private final Matches matches;
    private final Contender b;
    private final double alpha;
    private final List<Draft> rows = new ArrayList<>();
    private long oneSided;

    ViewTable(View view, Matches matches, Contender b, double alpha) {
        this.view = view;
        this.matches = matches;
        this.b = b;
        this.alpha = alpha;
        matches.results().roster().select(view.trials()).by(view.by()).forEach(this::add);
    }

    List<Draft> rows() {
        return rows;
    }

    /** Groups of trials that only one side has, and that therefore have no row. */
    long oneSided() {
        return oneSided;
    }

    private void add(Cohort both) {
        Cohort ofA = both.where(Matches.SIDE, Matches.A);
        Cohort ofB = both.where(Matches.SIDE, Matches.B);
        if (ofA.size() == 0 || ofB.size() == 0) {
            oneSided++;
            return;
        }
        long fingerprint = both.positions()
                .mapToLong(position -> new SplittableRandom(position).nextLong())
                .sum();
        Groups groups = new Groups(ofA, ofB);
        for (Map<String, String> place : matches.results().places(both, view.at())) {
            Map<String, String> where = new LinkedHashMap<>(Map.of(Row.MODEL, b.model()));
            where.putAll(both.levels());
            where.putAll(place);
            for (Measure measure : view.measures()) {
                groups.line(where, measure, place)
                        .ifPresent(line -> rows.add(new Draft(new Basis(fingerprint, place, measure), line)));
            }
        }
    }

    /** A's and B's trials at the same levels. */
    private final class Groups {
        private final Cohort ofA;
        private final Cohort ofB;
        private final Map<Boolean, Units> unitsByPairing = new HashMap<>();
        private final @Nullable Units wordings;

        Groups(Cohort ofA, Cohort ofB) {
            this.ofA = ofA;
            this.ofB = ofB;
            wordings = new Sides(ofB, ofA, List.of(), view.unit()).strictUnits(Procedure.GENERAL);
        }

        Optional<Line> line(Map<String, String> where, Measure measure, Map<String, String> place) {
            Observed first = matches.results().of(ofA, measure, place);
            Observed second = matches.results().of(ofB, measure, place);
            if (measure.kind() == Measure.Kind.OTHER_WORD
                    && first.known().sum() + second.known().sum() == 0) {
                return Optional.empty();
            }
            Paired pairs = pairs(first, second);
            // Pairs must hold at least half of the smaller side, so that pairing does not throw most answers away.
            boolean paired = pairs.n() > 0 && 2 * pairs.n() >= Math.min(first.answered(), second.answered());
            Units units = unitsByPairing.computeIfAbsent(
                    paired,
                    unused -> new Sides(ofB, ofA, paired ? List.of(Matches.MATCH) : List.of(), List.of())
                            .units(Procedure.GENERAL));
            Inference inference = new Inference(procedure(measure), alpha, false);
            return Optional.of(new Line(
                    where,
                    measure.name(),
                    units.paired(),
                    paired ? Long.valueOf(pairs.changed()) : null,
                    inference.compare(second, first, units),
                    wordings == null || !coarser(wordings, units) ? null : inference.compare(second, first, wordings),
                    units.paired() && pairs.n() > 0 && pairs.n() < Math.max(first.answered(), second.answered())
                            ? new CampaignComparison.Means(
                                    first.known().average().orElseThrow(),
                                    second.known().average().orElseThrow())
                            : null));
        }

        private Paired pairs(Observed first, Observed second) {
            long n = 0;
            long changed = 0;
            int partner = 0;
            for (int trial = 0; trial < ofA.size(); trial++) {
                if (matches.partnered(ofA.position(trial))) {
                    while (ofB.position(partner) <= ofA.position(trial)) {
                        partner++;
                    }
                    if (first.has(trial) && second.has(partner)) {
                        n++;
                        changed += first.value(trial) == second.value(partner) ? 0 : 1;
                    }
                }
            }
            return new Paired(n, changed);
        }
    }

    /** Otherwise the first test is the strict one already. */
    private static boolean coarser(Units wordings, Units units) {
        return wordings.group().count() < units.group().count()
                || wordings.reference().count() < units.reference().count();
    }

    /** No paper compares two models, so no published procedure binds here. */
    private Procedure procedure(Measure measure) {
        return measure.kind() == Measure.Kind.NUMBER
                        && b.campaign().design().procedure(List.of(measure.name())) != Procedure.GENERAL
                ? Procedure.SCORES
                : Procedure.GENERAL;
    }
}
