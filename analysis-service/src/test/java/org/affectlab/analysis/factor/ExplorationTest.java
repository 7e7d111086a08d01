package org.affectlab.analysis.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ExplorationTest {
    /** From psych's factor.congruence. */
    @Test
    void congruenceIsTuckers() {
        double[] one = {0.7, 0.6, -0.5, 0.1, 0};
        double[] other = {0.5, 0.8, -0.2, -0.3, 0.2};

        assertThat(Exploration.congruence(one, other)).isCloseTo(0.829713, within(1e-6));
    }
}
