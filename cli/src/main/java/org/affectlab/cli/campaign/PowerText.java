package org.affectlab.cli.campaign;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.affectlab.cli.shell.Columns;
import org.affectlab.contracts.design.Power;

/** The smallest effects that a design can detect, for reading. */
final class PowerText {
    private PowerText() {}

    /** Empty if the design tests nothing. */
    static String of(Power power) {
        List<String> lines = new ArrayList<>();
        if (!power.tests().isEmpty()) {
            lines.add("Smallest effect detectable with " + Math.round(100 * power.target()) + "% power at α = "
                    + BigDecimal.valueOf(power.alpha()).stripTrailingZeros().toPlainString() + ", for each model");
            Columns table = new Columns();
            table.add("TABLE", "TEST", "WEAKEST ROW'S N", "EFFECT");
            power.tests()
                    .forEach(test -> table.add(
                            test.table(),
                            test.test().word() + (test.strict() ? ", strict" : ""),
                            test.sizeInWords(),
                            effect(test)));
            lines.add(table.render());
            Map<String, List<String>> tablesByAdvice = new LinkedHashMap<>();
            for (Power.Detectable test : power.tests()) {
                if (test.advice() != null) {
                    tablesByAdvice
                            .computeIfAbsent(test.advice(), unused -> new ArrayList<>())
                            .add(test.table());
                }
            }
            tablesByAdvice.forEach((advice, tables) -> lines.add("! " + String.join(", ", tables) + ": " + advice));
        }
        power.assumptions().forEach(assumption -> lines.add("- " + assumption));
        return String.join("\n", lines);
    }

    private static String effect(Power.Detectable test) {
        if (test.effect() == null || test.bestEffect() == null) {
            return "cannot be tested";
        }
        String weakest = figure(test.effect());
        String best = figure(test.bestEffect());
        return test.scale() + " = " + weakest
                + (best.equals(weakest) ? "" : " (best row " + best + ")")
                + (test.tooSmall() ? "; some rows cannot be tested" : "");
    }

    /** Rounded up, so that the effect shown has at least the stated power. */
    private static String figure(double effect) {
        return BigDecimal.valueOf(effect)
                .round(new MathContext(effect < 1 ? 2 : 3, RoundingMode.UP))
                .toPlainString();
    }
}
