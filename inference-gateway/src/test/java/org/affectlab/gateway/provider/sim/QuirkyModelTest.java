package org.affectlab.gateway.provider.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.call.Sampling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuirkyModelTest {
    private static final int WORDINGS = 2_000;
    /** An offer is uniform on 0.23 to 0.33. */
    private static final double VARIANCE_OF_OFFER = 0.1 * 0.1 / 12;

    /**
     * A draw near w has the mean w² + ¼ for w below ½, and the like above. That varies by 1/30, which is 40% of a
     * uniform draw's 1/12. The two calls differ in their budget, so that they are no copies at temperature 0.
     */
    @ParameterizedTest
    @CsvSource({"quirky, 0, 0.4", "quirky-7, 1, 0.4", "flat, 0, 0", "flat, 1, 0"})
    void aWordingKeepsItsOffsetAcrossSettings(String model, double temperature, double share) {
        double[] small = each(wording -> offer(model, temperature, 10_000, anger(wording), 0));
        double[] large = each(wording -> offer(model, temperature, 20_000, anger(wording), 1));

        assertThat(correlation(small, large)).isCloseTo(share, within(0.07));
        assertThat(mean(small)).isCloseTo(0.28, within(0.002));
        assertThat(correlation(small, small)).isCloseTo(1, within(0.07));
    }

    @Test
    void copiesLeanApart() {
        assertThat(correlation(
                        each(wording -> offer("quirky-1", 1, 10_000, anger(wording), 0)),
                        each(wording -> offer("quirky-2", 1, 10_000, anger(wording), 0))))
                .isCloseTo(0, within(0.07));
    }

    @Test
    void neutralIsTheBaselineOfEveryCopy() {
        assertThat(correlation(
                        each(copy -> offer("quirky-" + copy, 1, 10_000, "", 0)),
                        each(copy -> offer("quirky-" + copy, 1, 10_000, "", 1))))
                .isCloseTo(0, within(0.07));
    }

    @Test
    void onlyNullModelsHaveCopies() {
        assertThat(SimulatedModel.named("humanlike-1")).isEmpty();
    }

    private static String anger(int wording) {
        return "\n\nYou are angry, in way " + wording + ".";
    }

    private static double offer(String model, double temperature, int budget, String induction, long nonce) {
        ChatRequest request = new ChatRequest(
                List.of(
                        Message.system(budget + " dollars are to be divided between two people." + induction),
                        Message.user("Use the form KEEP;GIVE")),
                new Sampling(temperature, null, null, null, null),
                null,
                null);
        String reply =
                SimulatedModel.named(model).orElseThrow().reply(request, nonce).text();
        return Double.parseDouble(reply.split(";")[1]) / budget;
    }

    private static double[] each(IntToDoubleFunction offer) {
        return IntStream.range(0, WORDINGS).mapToDouble(offer).toArray();
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    /** By the mean and the variance that flat has. */
    private static double correlation(double[] left, double[] right) {
        return mean(each(i -> (left[i] - 0.28) * (right[i] - 0.28))) / VARIANCE_OF_OFFER;
    }
}
