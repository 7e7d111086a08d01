package org.affectlab.prompt.power;

import static org.affectlab.contracts.design.Power.Test.STUDENT;
import static org.affectlab.contracts.design.Power.Test.WELCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SizesTest {
    /** Each is the root, by Brent's method, of a power function of statsmodels 0.15.0 or SciPy 1.18.1. */
    static List<Arguments> references() {
        return List.of(
                // TTestIndPower
                arguments(new Sizes.Independent(STUDENT, 64, 64), 0.05, 0.4990691779658208),
                arguments(new Sizes.Independent(STUDENT, 10, 6076), 0.01, 1.0818766706677891),
                arguments(new Sizes.Independent(STUDENT, 500_000, 500_000), 0.01, 0.006834912404158774),
                // TTestPower
                arguments(new Sizes.Paired(34), 0.05, 0.49502809797344166),
                arguments(new Sizes.Paired(10), 0.01, 1.332032109125478),
                // stats.nct, for Welch's test at Satterthwaite's degrees of freedom
                arguments(new Sizes.Independent(STUDENT, 2, 2), 1e-6, 1268.636164214303),
                arguments(new Sizes.Independent(WELCH, 5, 50), 0.01, 2.464811904957567),
                arguments(new Sizes.Independent(WELCH, 2, 50), 0.01, 43.79014933090252),
                // stats.ncf
                arguments(new Sizes.MainEffect(180, 3, 176), 0.05, 0.2488589466474619),
                arguments(new Sizes.MainEffect(96, 7, 87), 0.001, 0.5662972145934636),
                // stats.multinomial, summed over every count of gains and losses that stats.binomtest rejects
                arguments(new Sizes.PairedHits(60), 0.05, 0.20081148514402655),
                arguments(new Sizes.PairedHits(20), 0.01, 0.6087856856283651));
    }

    @ParameterizedTest
    @MethodSource("references")
    void agreesWithSciPy(Sizes sizes, double alpha, double expected) {
        assertThat(sizes.effect(alpha, 0.8)).hasValueCloseTo(expected, withinPercentage(1e-4));
    }

    @Test
    void copesWithTheSmallestAlphaOnOneDegreeOfFreedom() {
        // T = (Z + δ) / |W| with a critical value c of 2 / (π α), so δ is c times the 80% point of |W|.
        double delta = 2 / (Math.PI * 1e-6) * 1.2815515655446004;

        assertThat(new Sizes.Paired(2).effect(1e-6, 0.8)).hasValueCloseTo(delta / Math.sqrt(2), withinPercentage(0.1));
    }

    @Test
    void aGroupTooSmallToTestDetectsNothing() {
        // Five of five is the most that five pairs can show, and its p is 0.0625.
        assertThat(List.of(
                        new Sizes.Independent(STUDENT, 1, 1),
                        new Sizes.Independent(WELCH, 1, 50),
                        new Sizes.Independent(WELCH, 50, 0),
                        new Sizes.Paired(1),
                        new Sizes.MainEffect(4, 3, 0),
                        new Sizes.PairedHits(5)))
                .allSatisfy(sizes -> assertThat(sizes.effect(0.05, 0.8)).isEmpty());
    }
}
