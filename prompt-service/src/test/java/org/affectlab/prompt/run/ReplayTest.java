package org.affectlab.prompt.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.call.CallResult;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.call.Reply;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.campaign.Budget;
import org.affectlab.contracts.campaign.CampaignFile;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.prompt.Lab;
import org.affectlab.prompt.design.Designer;
import org.junit.jupiter.api.Test;

/** A campaign that release 0.1.0 began, with that release's calls spelt out. */
class ReplayTest {
    private static final Instant UPGRADE = Instant.parse("2027-01-01T00:00:00Z");
    private static final String NUMBER = "Reply with nothing but one whole number between -5 and 100";
    private static final String FIRST = "x: how many? " + NUMBER;
    private static final String SECOND = "B: stay. A: go. Reply with nothing but one of these: A | B";

    private record Identity(String key, int step, List<String> texts) {}

    private final Map<Identity, Reply> ledger = new HashMap<>();
    private final List<Identity> bought = new ArrayList<>();

    @Test
    void repliesThatAreReadAlikeCostNothing() {
        record(0, "30", FIRST);
        record(1, "A", FIRST, "30", SECOND);

        assertThat(resume("").measures()).containsEntry("many", 30.0).containsEntry("go.A", 1.0);
        assertThat(bought).isEmpty();
    }

    @Test
    void aReplyThatIsNowReadKeepsTheReaskThatWasPaidFor() {
        record(0, "+2", FIRST);
        record(1, "3", FIRST, "+2", NUMBER);
        record(2, "A", FIRST, "3", SECOND);

        assertThat(resume("").measures()).containsEntry("many", 3.0);
        assertThat(bought).isEmpty();
    }

    @Test
    void aReplyThatIsNowRejectedIsAskedAgainOnceAndLaterTurnsThatDoNotShowItAreKept() {
        String unclear = "Maximum: 100\nI would hand over 20.";
        record(0, unclear, FIRST);
        record(1, "A", SECOND);

        assertThat(resume("fresh: true,").measures())
                .containsEntry("many", 20.0)
                .containsEntry("go.A", 1.0);
        assertThat(bought).extracting(Identity::texts).containsExactly(List.of(FIRST, unclear, NUMBER));
        resume("fresh: true,");
        assertThat(bought).hasSize(1);
    }

    private void record(int step, String reply, String... texts) {
        ledger.put(new Identity("f=x#0", step, List.of(texts)), reply(reply, UPGRADE.minusSeconds(1)));
    }

    private Trial resume(String secondTurn) {
        Designer designer = new Designer(new Lab().library);
        Design today =
                designer.design(Lab.settings("""
                kind: custom
                factors: {f: [x, y]}
                turns:
                  - {name: many, message: "{f}: how many? {format}", answer: {type: number, min: -5, max: 100, whole: true}}
                  - {%s name: go, message: "B: stay. A: go. {format}", answer: {type: choice, options: [A, B]}}
                """.formatted(secondTurn)), 1).design();
        Design released =
                new Design("custom", 1, today.settings(), today.materials(), today.trialsPerModel(), today.plan());
        CampaignFile file =
                new CampaignFile("n", 1, List.of("a/b"), null, Sampling.UNSET, Budget.NONE, null, today.settings());
        FrozenCampaign campaign = new FrozenCampaign("c", "c", Instant.EPOCH, file, released, List.of(), null);
        return Assignment.rebuild(campaign, () -> designer.design(released, 1))
                .inheriting(UPGRADE)
                .run("a/b", 0, this::call);
    }

    private CallResult.Outcome call(Caller.Call call) {
        Identity identity = new Identity(
                call.trialKey(),
                call.step(),
                call.request().messages().stream().map(Message::text).toList());
        if (!ledger.containsKey(identity)) {
            if (call.recordedOnly()) {
                return new CallResult.Rejected("not on record");
            }
            bought.add(identity);
            ledger.put(identity, reply("20", UPGRADE.plusSeconds(1)));
        }
        return new CallResult.Answered(ledger.get(identity));
    }

    private static Reply reply(String text, Instant at) {
        return new Reply(text, null, Reply.Finish.COMPLETE, List.of(), null, null, null, Sampling.UNSET, at);
    }
}
