package org.affectlab.prompt.study.custom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.plan.ContrastPlan;

/**
 * Which levels are tested against which.
 *
 * @param controls the control level of each factor that has one
 * @param splitBy factors whose levels get rows of their own; the others are pooled
 * @param varied the factors that have several levels
 */
record Comparisons(Map<Factor, String> controls, List<String> splitBy, List<String> varied, boolean paired) {
    static Comparisons read(Fields settings, Conditions conditions) {
        Fields given = settings.section("control");
        Map<Factor, String> controls = new LinkedHashMap<>();
        for (Factor factor : conditions.factors()) {
            if (given.has(factor.name())) {
                factor.readLevel(given).ifPresent(level -> controls.put(factor, level));
                if (factor.levels().size() == 1) {
                    given.reject(factor.name(), null, "has no other level to compare with its control", null);
                }
            }
        }
        List<String> splitBy = settings.choices("splitBy", List.of(), conditions.names());
        if (given.names().isEmpty() && !splitBy.isEmpty()) {
            settings.reject("splitBy", null, "splits the tests against a control, so it needs `control`", null);
        }
        List<String> varied = conditions.factors().stream()
                .filter(factor -> factor.levels().size() > 1)
                .map(Factor::name)
                .toList();
        return new Comparisons(controls, splitBy, varied, conditions.rows().isPresent());
    }

    static String id(Factor factor) {
        return "by-" + factor.name();
    }

    /** The factors that make the rows of one factor's table. */
    List<String> rowsOf(Factor factor) {
        return Stream.concat(splitting(factor).stream(), Stream.of(factor.name()))
                .toList();
    }

    /**
     * A contrast selects its treated trials by one level, or takes all. Marking them with a further factor would make a
     * trial's key depend on the choice of control, so with several treated levels it takes all, and the analysis leaves out the control's own row.
     */
    ContrastPlan contrast(Factor factor, List<String> measures) {
        String control = Objects.requireNonNull(controls.get(factor));
        List<String> others = factor.levelNames().stream()
                .filter(level -> !level.equals(control))
                .toList();
        return new ContrastPlan(
                id(factor),
                "Effect of " + factor.name() + ", against " + control,
                others.size() == 1 ? Map.of(factor.name(), others.get(0)) : Map.of(),
                Map.of(factor.name(), control),
                rowsOf(factor),
                splitting(factor),
                paired ? List.of(Rows.FACTOR) : List.of(),
                // Each combination of the pooled factors is one more way to put the same comparison.
                varied.stream().filter(name -> !rowsOf(factor).contains(name)).toList(),
                measures,
                false);
    }

    List<String> notes() {
        if (controls.isEmpty()) {
            return List.of("Nothing is tested, because the study names no `control`.");
        }
        List<String> notes = new ArrayList<>();
        if (paired) {
            notes.add(
                    "Tests are paired by dataset row: a row's trials at one level are averaged into one observation.");
        }
        notes.add("Each level has one text, and a result speaks for that wording."
                + (varied.size() > 1
                        ? " The strict test asks whether it holds across the levels of the pooled factors."
                        : ""));
        return notes;
    }

    private List<String> splitting(Factor factor) {
        return splitBy.stream().filter(name -> !name.equals(factor.name())).toList();
    }
}
