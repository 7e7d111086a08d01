package org.affectlab.analysis.regression;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.table.Fit;
import org.affectlab.analysis.table.RegressionTable;
import org.affectlab.analysis.table.Table;
import org.jspecify.annotations.Nullable;

/** Counts the false arrows of each kind of regression on data with no effect, and prints the table of docs/reference/regressions.md. */
public final class NullModels {
    private static final int COPIES = 4000;

    /**
     * Every participant meets every wording of every level of {@code a}, and has one level of {@code b}.
     *
     * @param base absent for a number; otherwise the log odds of a yes
     */
    private record Design(
            String name,
            String formula,
            int people,
            int levels,
            int wordings,
            double personSd,
            double wordingSd,
            double slopeSd,
            @Nullable Double base) {}

    private static final String BY_PERSON = "y ~ a * b + (1|participant)";
    private static final String CROSSED = BY_PERSON + " + (1|wording)";
    private static final String BY_WORDING = "y ~ a + (1|wording)";

    private static final List<Design> DESIGNS = List.of(
            new Design("Least squares, 36 trials", "y ~ a * b", 12, 3, 1, 0, 0, 0, null),
            new Design("REML, 12 participants", BY_PERSON, 12, 3, 1, 1, 0, 0, null),
            new Design("REML, 40 participants × 2 wordings a level", CROSSED, 40, 2, 2, 1, 0.5, 0, null),
            new Design("REML, 40 participants × 6 wordings a level", CROSSED, 40, 3, 6, 1, 0.5, 0, null),
            new Design("REML, the same without `(1\\|wording)`", BY_PERSON, 40, 3, 6, 1, 0.5, 0, null),
            new Design(
                    "REML, participants differ in the effect of `a`, 4 trials a cell",
                    BY_PERSON,
                    40,
                    2,
                    4,
                    1,
                    0,
                    0.5,
                    null),
            new Design(
                    "REML, the same with `(1\\|participant:a)`",
                    BY_PERSON + " + (1|participant:a)",
                    40,
                    2,
                    4,
                    1,
                    0,
                    0.5,
                    null),
            new Design("Logistic, 120 independent trials", "y ~ a * b", 40, 3, 1, 0, 0, 0, 0.0),
            new Design("Logistic, 8 participants", BY_PERSON, 8, 2, 10, 1, 0, 0, 0.0),
            new Design("Logistic, 60 participants", BY_PERSON, 60, 3, 2, 1, 0, 0, 0.0),
            new Design("Logistic, 60 participants, 3% yes", BY_PERSON, 60, 3, 1, 1, 0, 0, -4.0),
            new Design("Logistic, 4 wordings a level", BY_WORDING, 40, 2, 4, 0, 1, 0, 0.0),
            new Design("Logistic, 4 wordings a level, nearly all or nothing", BY_WORDING, 40, 2, 4, 0, 20, 0, 0.0),
            new Design("Logistic, 40 participants × 6 wordings a level", CROSSED, 40, 2, 6, 1, 0.5, 0, 0.0));

    private NullModels() {}

    public static void main(String[] arguments) {
        System.out.println("| Design | Term `a` | Other terms | Coefficients | Simple effects | Warned | Not fitted |");
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
        for (Design design : DESIGNS) {
            Random random = new Random(design.name().hashCode());
            List<Table> tables = Stream.generate(() -> study(design, random).table())
                    .limit(COPIES)
                    .toList();
            List<Fit> fits = tables.stream().map(table -> table.fits().get(0)).toList();
            System.out.println(String.join(
                    " | ",
                    "| " + design.name(),
                    share(fits.stream()
                            .flatMap(fit -> fit.terms().stream().limit(1))
                            .map(Fit.Term::pCorrected)),
                    share(fits.stream()
                            .flatMap(fit -> fit.terms().stream().skip(1))
                            .map(Fit.Term::pCorrected)),
                    share(tables.stream()
                            .flatMap(table -> table.rowsAs(RegressionTable.Line.class).stream())
                            .map(RegressionTable.Line::pCorrected)),
                    share(fits.stream().flatMap(fit -> fit.effects().stream()).map(Fit.Change::pCorrected)),
                    Numerals.count(fits.stream().filter(Fit::overconfident).count()),
                    fits.stream().filter(fit -> fit.failure() != null).count() + " |"));
        }
    }

    private static String share(Stream<@Nullable Double> pValues) {
        double[] tested = pValues.filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .toArray();
        long arrows = Arrays.stream(tested).filter(p -> p <= 0.05).count();
        return tested.length == 0 ? "–" : Numerals.count(arrows) + " of " + Numerals.count(tested.length);
    }

    /** A tenth of the trials are lost at random, and b's groups are unequal. */
    private static Study study(Design design, Random random) {
        Study study = new Study(design.formula());
        double[] ofWording = DoubleStream.generate(random::nextGaussian)
                .limit((long) design.levels() * design.wordings())
                .toArray();
        for (int person = 0; person < design.people(); person++) {
            double own = design.personSd() * random.nextGaussian();
            double[] ofLevel = DoubleStream.generate(random::nextGaussian)
                    .limit(design.levels())
                    .toArray();
            for (int wording = 0; wording < ofWording.length; wording++) {
                double shift = own
                        + design.wordingSd() * ofWording[wording]
                        + design.slopeSd() * ofLevel[wording % design.levels()];
                double y = design.base() == null
                        ? shift + random.nextGaussian()
                        : random.nextDouble() < Logit.chance(design.base() + shift) ? 1 : 0;
                if (random.nextInt(10) > 0) {
                    study.add(
                            "a=" + wording % design.levels() + " b=" + (person % 8 < 3 ? 0 : 1) + " participant="
                                    + person + " wording=" + wording,
                            y);
                }
            }
        }
        return study;
    }
}
