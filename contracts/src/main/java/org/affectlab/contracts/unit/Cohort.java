package org.affectlab.contracts.unit;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Some trials of a {@link Roster}, in design order. */
public final class Cohort {
    private final Roster roster;
    private final Map<String, String> levels;
    private final int[] positions;

    Cohort(Roster roster, Map<String, String> levels, int[] positions) {
        this.roster = roster;
        this.levels = levels;
        this.positions = positions;
    }

    /** Those by which it was grouped. */
    public Map<String, String> levels() {
        return levels;
    }

    public int size() {
        return positions.length;
    }

    /** Where its n-th trial stands in the roster. */
    public int position(int trial) {
        return positions[trial];
    }

    public IntStream positions() {
        return Arrays.stream(positions);
    }

    /** A cohort for each combination of levels, in order of first appearance. */
    public List<Cohort> by(List<String> factors) {
        IntToLongFunction key = roster.key(factors);
        Map<Long, IntStream.Builder> groups = new LinkedHashMap<>();
        for (int position : positions) {
            groups.computeIfAbsent(key.applyAsLong(position), unused -> IntStream.builder())
                    .add(position);
        }
        return groups.values().stream()
                .map(group -> group.build().toArray())
                .map(own -> new Cohort(roster, roster.levels(own[0], factors), own))
                .toList();
    }

    public Cohort where(String factor, String level) {
        return keeping(roster.having(factor, level));
    }

    /** The trials whose positions pass. */
    public Cohort keeping(IntPredicate wanted) {
        return new Cohort(roster, levels, positions().filter(wanted).toArray());
    }

    public Cohort having(String factor) {
        IntToLongFunction key = roster.key(List.of(factor));
        return keeping(position -> key.applyAsLong(position) != 0);
    }

    public Cohort without(Cohort other) {
        return keeping(position -> Arrays.binarySearch(other.positions, position) < 0);
    }

    public Cohort none() {
        return new Cohort(roster, Map.of(), new int[0]);
    }

    Roster roster() {
        return roster;
    }

    /** Those of its n-th trial, without the factors that do not apply to it. */
    public Map<String, String> levelsOf(int trial, List<String> factors) {
        return roster.levels(positions[trial], factors);
    }
}
