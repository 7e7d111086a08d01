package org.affectlab.analysis.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.table.Comparison;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A model and people with the same effect, whose levels and spreads differ. {@code -Dpeople.runs=4000 -Dpeople.print=true} gives
 * the table in docs/studies/people.md.
 */
class FalseArrowsTest {
    private static final int RUNS = Integer.getInteger("people.runs", 600);

    private interface Answer {
        double draw(RandomGenerator random, boolean treated);
    }

    private static final Answer NARROW = (random, treated) -> random.nextGaussian(treated ? 30 : 20, 2);
    private static final Answer WIDE = (random, treated) -> random.nextGaussian(treated ? 60 : 50, 20);
    private static final Answer SKEWED = (random, treated) -> (treated ? 30 : 20) * random.nextExponential();
    private static final Answer RARELY_ASTRAY =
            (random, treated) -> (treated ? 10 : 0) + (random.nextDouble() < 0.03 ? 90 : 0);

    private static Answer share(double control, double treated) {
        return (random, isTreated) -> random.nextDouble() < (isTreated ? treated : control) ? 1 : 0;
    }

    static Stream<Arguments> designs() {
        return Stream.of(
                Arguments.of("normal", NARROW, 100, WIDE, 10, 0),
                Arguments.of("normal", NARROW, 10, WIDE, 100, 0),
                Arguments.of("normal, each person thrice at both levels", NARROW, 50, WIDE, 20, 3),
                Arguments.of("skewed people", NARROW, 50, SKEWED, 15, 0),
                Arguments.of("next to constant model", RARELY_ASTRAY, 20, WIDE, 200, 0),
                Arguments.of("yes or no", share(0.6, 0.3), 30, share(0.7, 0.4), 30, 0),
                Arguments.of("yes or no, next to constant model", share(0.99, 0.9), 20, share(0.59, 0.5), 200, 0),
                Arguments.of("yes or no, each person at both levels", share(0.02, 0.12), 50, share(0.1, 0.2), 20, 1));
    }

    /** {@code rowsEach} is 0 if each person meets one level. */
    @ParameterizedTest
    @MethodSource("designs")
    void equalEffectsGetNoMoreArrowsThanAlphaAllows(
            String name, Answer model, int trials, Answer person, int people, int rowsEach) {
        assertFew(name + ", " + trials + " and " + people, random -> {
            Parties parties = new Parties();
            // A person's own effect is the same in all their rows.
            double[] own = DoubleStream.generate(() -> rowsEach > 1 ? random.nextGaussian(0, 20) : 0)
                    .limit(people)
                    .toArray();
            for (boolean treated : List.of(false, true)) {
                String level = treated ? "g=t" : "g=c";
                parties.model(
                        level,
                        DoubleStream.generate(() -> model.draw(random, treated))
                                .limit(trials)
                                .toArray());
                for (int row = 0; row < Math.max(1, rowsEach); row++) {
                    parties.people(
                            level,
                            treated && rowsEach == 0 ? 1001 : 1,
                            IntStream.range(0, people)
                                    .mapToDouble(one -> person.draw(random, treated) + (treated ? own[one] : 0))
                                    .toArray());
                }
            }
            return parties.effect().comparison();
        });
    }

    @Test
    void wordingsThatDifferGetNoMoreStrictArrowsThanAlphaAllows() {
        assertFew("strict, 4 wordings that differ", random -> {
            Parties parties = new Parties();
            parties.wordings = List.of("w");
            for (boolean treated : List.of(false, true)) {
                String level = treated ? "g=t" : "g=c";
                for (int wording = 0; wording < 4; wording++) {
                    double quirk = random.nextGaussian(0, 6);
                    parties.model(
                            level + " w=" + treated + wording,
                            DoubleStream.generate(() -> quirk + NARROW.draw(random, treated))
                                    .limit(10)
                                    .toArray());
                }
                parties.people(
                        level,
                        treated ? 1001 : 1,
                        DoubleStream.generate(() -> WIDE.draw(random, treated))
                                .limit(100)
                                .toArray());
            }
            return parties.effect().strict();
        });
    }

    /** The bound is α and three and a half standard errors. */
    private static void assertFew(String design, Function<RandomGenerator, Comparison> run) {
        RandomGenerator random = new SplittableRandom(design.hashCode());
        List<Comparison> tests =
                Stream.generate(() -> run.apply(random)).limit(RUNS).toList();
        double share = tests.stream().filter(test -> test.arrow() != Arrow.NONE).count() / (double) RUNS;
        if (Boolean.getBoolean("people.print")) {
            System.out.printf(Locale.ROOT, "%s: %.1f%%%n", design, 100 * share);
        }
        assertThat(tests).allMatch(test -> test.difference().tested());
        assertThat(share).as(design).isLessThan(0.05 + 3.5 * Math.sqrt(0.05 * 0.95 / RUNS));
    }
}
