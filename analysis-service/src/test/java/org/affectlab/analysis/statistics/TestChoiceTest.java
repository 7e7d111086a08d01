package org.affectlab.analysis.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.statistics.Difference.Method;
import org.affectlab.contracts.unit.Procedure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected p-values are SciPy 1.17.1's permutation_test of the absolute difference of means, over all arrangements. */
class TestChoiceTest {
    private static final TestChoice FIRST = new TestChoice(Procedure.GENERAL, false, true, 0.05);
    private static final TestChoice STRICT = new TestChoice(Procedure.GENERAL, true, true, 0.05);
    private static final int RUNS = 1000;

    /** α and three standard errors. */
    private static final double MOST_FALSE_ARROWS = 0.05 + 3 * Math.sqrt(0.05 * 0.95 / RUNS);

    @Test
    void smallGroupsAndPairsAreTestedExactly() {
        Difference groups =
                FIRST.independent(new double[] {12.5, 30, 41, 41, 55, 62, 70}, new double[] {3, 8, 12.5, 20, 41});
        Difference pairs = FIRST.paired(new double[] {5, 7, 9, 4, 8, 6, 9}, new double[] {4, 4, 5, 5, 3, 6, 2});

        assertThat(groups.test()).isEqualTo(Method.PERMUTATION);
        assertThat(groups.p()).isCloseTo(0.03282828282828283, within(1e-12));
        assertThat(pairs.p()).isCloseTo(0.09375, within(1e-12));
    }

    @Test
    void aControlOfTwelveAgainstThirtyIsTestedExactly() {
        Difference outnumbered = FIRST.independent(
                IntStream.range(0, 30).mapToDouble(at -> 10 + 40 * (at % 3)).toArray(),
                new double[] {10, 10, 10, 10, 10, 50, 50, 50, 50, 50, 60, 60});

        // Summed over scipy.stats.multivariate_hypergeom, as the arrangements are too many to list.
        assertThat(outnumbered.p()).isCloseTo(0.18327968536843353, within(1e-10));
    }

    @Test
    void tooManyArrangementsAreSampled() {
        Difference sampled = FIRST.independent(
                IntStream.range(0, 9).mapToDouble(at -> at * 1.37 + 3.3).toArray(),
                IntStream.range(0, 14).mapToDouble(at -> Math.pow(at, 1.1)).toArray());

        assertThat(sampled.test()).isEqualTo(Method.RANDOMISATION);
        assertThat(sampled.p()).isCloseTo(0.7214711389028255, within(0.01));
    }

    @Test
    void twoConstantGroupsDifferAsSurelyAsAChoiceWould() {
        double[] fifty = DoubleStream.generate(() -> 50).limit(20).toArray();
        double[] thirty = DoubleStream.generate(() -> 30).limit(20).toArray();

        assertThat(FIRST.independent(fifty, thirty).p()).isCloseTo(1.4508889103849688e-11, withinPercentage(1e-6));
        assertThat(FIRST.independent(fifty, fifty).tested()).isFalse();
    }

    @Test
    void unitsTooFewToReachAlphaAreNotTested() {
        assertThat(FIRST.independent(new double[] {7, 8, 9}, new double[] {1, 2, 3})
                        .tested())
                .isFalse();
        assertThat(FIRST.independent(new double[] {6, 7, 8, 9}, new double[] {1, 2, 3, 4})
                        .p())
                .isCloseTo(2 / 70.0, within(1e-12));
    }

    /** Every one of the 256 ways for a coin to choose between offers of 30% and 50%, in a control of 2 and a group of 6. */
    @Test
    void theDictatorsDefaultDesignKeepsItsLevel() {
        long arrows = IntStream.range(0, 256)
                .mapToObj(coins -> IntStream.range(0, 8)
                        .mapToDouble(game -> (coins >> game & 1) == 0 ? 0.3 : 0.5)
                        .toArray())
                .map(offers -> FIRST.independent(Arrays.copyOfRange(offers, 2, 8), Arrays.copyOf(offers, 2)))
                .filter(result -> result.arrow() != Arrow.NONE)
                .count();

        assertThat(arrows).as("the two that part the groups wholly").isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"2, 6", "5, 15", "12, 36", "20, 20", "30, 90"})
    void falseArrowsStayWithinAlpha(int controls, int treated) {
        Random random = new Random(controls);
        List<DoubleSupplier> nulls = List.of(
                random::nextGaussian,
                () -> random.nextDouble() < 0.9 ? 1 : 0,
                () -> random.nextDouble() < 0.85 ? 0.5 : 0.3,
                () -> Math.min(4, Math.floor(-Math.log(random.nextDouble()))));
        for (DoubleSupplier draw : nulls) {
            assertThat(falseArrows(() -> FIRST.independent(sample(draw, treated), sample(draw, controls))))
                    .isLessThan(MOST_FALSE_ARROWS);
            assertThat(falseArrows(() -> FIRST.paired(sample(draw, treated), sample(draw, treated))))
                    .isLessThan(MOST_FALSE_ARROWS);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 3", "1, 6", "2, 20", "6, 6"})
    void soDoThoseOfAFewWordings(int controls, int treated) {
        DoubleSupplier draw = new Random(treated)::nextGaussian;

        assertThat(falseArrows(() -> STRICT.independent(sample(draw, treated), sample(draw, controls))))
                .isBetween(0.025, MOST_FALSE_ARROWS);
    }

    private static double[] sample(DoubleSupplier draw, int size) {
        return DoubleStream.generate(draw).limit(size).toArray();
    }

    private static double falseArrows(Supplier<Difference> test) {
        return Stream.generate(test)
                        .limit(RUNS)
                        .filter(result -> result.arrow() != Arrow.NONE)
                        .count()
                / (double) RUNS;
    }
}
