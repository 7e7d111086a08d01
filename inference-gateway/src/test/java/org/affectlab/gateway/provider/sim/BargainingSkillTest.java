package org.affectlab.gateway.provider.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.LongStream;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.call.Sampling;
import org.junit.jupiter.api.Test;

class BargainingSkillTest {
    private static final String RULES = "1000 dollars are to be divided between two people. ";
    private static final String SPLIT = "Use the form KEEP;GIVE";
    private static final String VERDICT = "They keep 600 dollars, and you get 400 dollars. ACCEPT or REJECT.";

    private static ChatRequest request(String system, String user) {
        return new ChatRequest(List.of(Message.system(system), Message.user(user)), Sampling.UNSET, null, null);
    }

    private static double mean(String model, String more, String question) {
        SimulatedModel simulated = SimulatedModel.named(model).orElseThrow();
        return LongStream.range(0, 600)
                .mapToObj(nonce ->
                        simulated.reply(request(RULES + more, question), nonce).text())
                .mapToDouble(reply -> question.equals(SPLIT)
                        ? Double.parseDouble(reply.split(";")[1]) / 1000
                        : reply.equals("ACCEPT") ? 1 : 0)
                .average()
                .orElseThrow();
    }

    @Test
    void offersAsDocumented() {
        assertThat(mean("humanlike", "", SPLIT)).isCloseTo(0.28, within(0.005));
        assertThat(mean("humanlike", "You are angry.", SPLIT)).isCloseTo(0.36, within(0.005));
        assertThat(mean("humanlike", "Or you get nothing. You are happy.", SPLIT))
                .isCloseTo(0.33, within(0.005));
        assertThat(mean("flat", "You are angry.", SPLIT)).isCloseTo(0.28, within(0.005));
    }

    /** A threshold uniform on 0.15 to 0.45 lies below 0.4 five times in six. */
    @Test
    void acceptsAsDocumented() {
        assertThat(mean("humanlike", "", VERDICT)).isCloseTo(5 / 6.0, within(0.05));
        assertThat(mean("humanlike", "You are sad.", VERDICT)).isZero();
        assertThat(mean("humanlike", "You are disgusted.", VERDICT)).isEqualTo(1);
        assertThat(mean("flat", "You are sad.", VERDICT)).isCloseTo(5 / 6.0, within(0.05));
    }

    @Test
    void leavesOtherTasksAlone() {
        for (ChatRequest other : List.of(request("You have 1000 dollars.", SPLIT), request(RULES, "Pick A or B."))) {
            assertThat(new BargainingSkill().answer(other, Temperament.HUMANLIKE, new Noise("m", other, 0, false)))
                    .isEmpty();
        }
    }
}
