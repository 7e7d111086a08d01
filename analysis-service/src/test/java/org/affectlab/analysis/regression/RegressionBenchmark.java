package org.affectlab.analysis.regression;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.table.Fit;

/** Times the report of large regressions, from trials in memory, and prints the table of docs/reference/regressions.md. */
public final class RegressionBenchmark {
    private record Load(int trials, int people, int rows, String formula) {}

    private static final String FIXED = " ~ induction * gender + age + (1|participant)";

    private static final List<Load> LOADS = List.of(
            new Load(100_000, 2_000, 50, "invest" + FIXED),
            new Load(100_000, 2_000, 50, "invest" + FIXED + " + (1|wording) + (1|row)"),
            new Load(
                    100_000, 2_000, 50, "invest ~ induction * gender * mood + (1|participant/induction) + (1|wording)"),
            new Load(100_000, 2_000, 900, "invest" + FIXED + " + (1|row)"),
            new Load(100_000, 2_000, 2_000, "invest" + FIXED + " + (1|row)"),
            new Load(100_000, 2_000, 50, "accept" + FIXED + " + (1|wording)"),
            new Load(100_000, 2_000, 50, "accept" + FIXED + " + mood + (1|wording)"),
            new Load(300_000, 100_000, 50, "invest" + FIXED + " + (1|wording)"),
            new Load(300_000, 100_000, 50, "accept" + FIXED));

    private RegressionBenchmark() {}

    public static void main(String[] arguments) {
        System.out.println("| Trials | Participants | Formula | Seconds |\n| ---: | ---: | --- | ---: |");
        for (Load load : LOADS) {
            Campaigns.InMemory campaign = study(load).campaign();
            long start = System.nanoTime();
            Fit fit = campaign.report().tables().get(0).fits().get(0);
            System.out.printf(
                    Locale.ROOT,
                    "| %,d | %,d | `%s`%s | %.1f%s |%n",
                    load.trials(),
                    load.people(),
                    load.formula().replace("|", "\\|"),
                    load.formula().contains("row") ? String.format(Locale.ROOT, ", %,d rows", load.rows()) : "",
                    (System.nanoTime() - start) / 1e9,
                    fit.failure() == null ? "" : ", refused");
        }
    }

    private static Study study(Load load) {
        Random random = new Random(1);
        Study study = new Study(load.formula()).attributes("gender", "age");
        double[] effects = DoubleStream.generate(random::nextGaussian)
                .limit(load.people() + load.rows() + 12)
                .toArray();
        String[] names =
                IntStream.range(0, effects.length).mapToObj(String::valueOf).toArray(String[]::new);
        for (int trial = 0; trial < load.trials(); trial++) {
            int person = trial % load.people();
            int wording = random.nextInt(12);
            int row = random.nextInt(load.rows());
            double mood = random.nextGaussian();
            double shift = effects[person]
                    + 0.5 * effects[load.people() + row]
                    + 0.3 * effects[effects.length - 1 - wording]
                    + 0.2 * mood;
            study.add(
                    Map.of(
                            "participant", names[person],
                            "gender", person % 7 < 3 ? "man" : "woman",
                            "age", names[18 + person % 53],
                            "induction", names[wording % 3],
                            "wording", names[wording],
                            "row", names[row]),
                    Map.of(
                            "mood",
                            mood,
                            "invest",
                            shift + random.nextGaussian(),
                            "accept",
                            random.nextDouble() < Logit.chance(shift) ? 1.0 : 0.0));
        }
        return study;
    }
}
