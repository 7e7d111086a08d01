package org.affectlab.system.calibration;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.system.harness.Report;
import org.jspecify.annotations.Nullable;

/** Counts false arrows on the null models, and true ones on the planted effects. See docs/reference/statistics.md. */
public final class Calibration {
    private static final String HEAD = """
            | Design | T | Rows | `flat`: arrows | strict | `quirky`: arrows | strict | `humanlike`: found | strictly |
            | --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |""";

    /** A count with less than this chance gets more runs, to tell a fault from bad luck. */
    private static final double DOUBTFUL = 0.01;

    /** A calibration makes some hundreds of checks, and sound tests should pass them all. */
    private static final double FAULTY = 1e-4;

    private static final int MOST_DOUBLINGS = 3;

    /** The least that each cell of the table rests on. */
    record Size(int comparisons, int copies, int runsForPower) {
        static final Size FULL = new Size(1_000, 30, 20);
        static final Size QUICK = new Size(30, 3, 2);
    }

    record Result(String line, List<String> faults) {}

    private record Found(int runs, int first, int strict) {
        boolean mostly(Case design) {
            return 2 * (design.strict() ? Math.min(first, strict) : first) > runs;
        }
    }

    private final InProcess lab;
    private final Size size;

    /** @param damage what happens to each trial on its way to the analysis, to show that a fault is noticed */
    Calibration(Size size, UnaryOperator<Trial> damage) {
        this.size = size;
        lab = new InProcess(damage);
        lab.importMaterials("calibration/midpoint.yaml");
    }

    /** Runs the designs whose names hold one of the arguments, or all. */
    public static void main(String[] words) {
        List<Case> chosen = Case.all().stream()
                .filter(design -> words.length == 0 || Stream.of(words).anyMatch(design.name()::contains))
                .toList();
        if (chosen.isEmpty()) {
            System.err.println("No design has such a name. They are:");
            Case.all().forEach(System.err::println);
            System.exit(2);
        }
        Calibration calibration = new Calibration(Size.FULL, UnaryOperator.identity());
        boolean holds = true;
        System.out.println(HEAD);
        for (Case design : chosen) {
            for (int temperature : List.of(0, 1)) {
                Result result = calibration.run(design, temperature);
                System.out.println(result.line());
                result.faults().forEach(System.err::println);
                holds &= result.faults().isEmpty();
            }
        }
        System.exit(holds ? 0 : 1);
    }

    Result run(Case design, int temperature) {
        Arrows flat = onNull(design, "flat", temperature, arrows -> List.of(arrows.first, arrows.strict));
        // Its wordings do differ, so only the strict test has to find nothing.
        Arrows quirky = onNull(design, "quirky", temperature, arrows -> List.of(arrows.strict));
        Found found = design.planted() == null || flat.first.all.tests() == 0
                ? null
                : power(design, design.planted(), temperature);

        List<String> faults = new ArrayList<>();
        flat.first.rarerThan(FAULTY).forEach(rate -> faults.add("arrows on flat, " + rate));
        flat.strict.rarerThan(FAULTY).forEach(rate -> faults.add("strict arrows on flat, " + rate));
        quirky.strict.rarerThan(FAULTY).forEach(rate -> faults.add("strict arrows on quirky, " + rate));
        if (design.hasUnitsAt(temperature)) {
            if (2 * flat.untested() > flat.comparisons()) {
                faults.add(flat.untested() + " of " + flat.comparisons() + " rows were not tested");
            }
            if (design.strict() && quirky.strict.all.tests() == 0) {
                faults.add("no strict test was made");
            }
            if (found != null && !found.mostly(design)) {
                faults.add("the planted effect was mostly missed: " + found);
            }
        }
        return new Result(
                line(design, temperature, flat, quirky, found),
                faults.stream()
                        .map(fault -> design.name() + " at temperature " + temperature + ": " + fault)
                        .toList());
    }

    private Arrows onNull(Case design, String model, int temperature, Function<Arrows, List<Arrows.Tally>> checked) {
        Arrows arrows = new Arrows();
        while (arrows.copies() < size.copies() || arrows.comparisons() < size.comparisons()) {
            arrows.add(report(design, model, temperature, arrows.copies()));
        }
        int most = arrows.copies() << MOST_DOUBLINGS;
        while (arrows.copies() < most && undecided(checked.apply(arrows))) {
            for (int more = arrows.copies(); more > 0; more--) {
                arrows.add(report(design, model, temperature, arrows.copies()));
            }
        }
        return arrows;
    }

    private static boolean undecided(List<Arrows.Tally> tallies) {
        return tallies.stream().anyMatch(tally -> !tally.rarerThan(DOUBTFUL).isEmpty())
                && tallies.stream().allMatch(tally -> tally.rarerThan(FAULTY).isEmpty());
    }

    private JsonNode report(Case design, String model, int temperature, int copy) {
        TrialSource campaign = lab.run(design.study(), model + "-" + copy, temperature, copy);
        return design.compare()
                ? InProcess.uncorrectedComparison(
                        campaign, lab.run(design.study(), model + "-" + copy + "b", temperature, copy))
                : InProcess.report(campaign);
    }

    private Found power(Case design, Case.Planted planted, int temperature) {
        int most = size.runsForPower() << (design.hasUnitsAt(temperature) ? MOST_DOUBLINGS : 0);
        Found found = new Found(0, 0, 0);
        for (int runs = size.runsForPower(); runs <= most && !found.mostly(design); runs *= 2) {
            while (found.runs() < runs) {
                JsonNode row = new Report(
                                InProcess.report(lab.run(design.study(), "humanlike", temperature, found.runs())))
                        .row(planted.table(), planted.measure(), planted.where());
                found = new Found(
                        found.runs() + 1,
                        found.first() + (row.path("arrow").asText().equals(planted.arrow()) ? 1 : 0),
                        found.strict() + (row.at("/strict/arrow").asText().equals(planted.arrow()) ? 1 : 0));
            }
        }
        return found;
    }

    private static String line(Case design, int temperature, Arrows flat, Arrows quirky, @Nullable Found found) {
        return String.format(
                Locale.ROOT,
                "| %s | %d | %,d | %s | %s | %s | %s | %s | %s |",
                design.name(),
                temperature,
                flat.comparisons(),
                flat.first.all,
                flat.strict.all,
                quirky.first.all,
                quirky.strict.all,
                found == null ? "–" : found.first() + " of " + found.runs(),
                found == null || flat.strict.all.tests() == 0 ? "–" : found.strict());
    }
}
