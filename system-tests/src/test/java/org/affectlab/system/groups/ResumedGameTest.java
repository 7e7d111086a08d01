package org.affectlab.system.groups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.affectlab.contracts.campaign.CampaignState;
import org.affectlab.system.harness.Call;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Lengthy;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@SystemTest
@Lengthy
@Isolated
class ResumedGameTest {
    private static final int ROUNDS = 10;
    private static final int INTERRUPTED_ROUND = 5;

    private final AtomicBoolean seatHeld = new AtomicBoolean();
    private final CompletableFuture<Void> killed = new CompletableFuture<>();

    @Test
    void aGameKilledHalfWayGoesOnFromTheSameRound(Stack stack) {
        try (FakeProvider first = new FakeProvider(call -> Reaction.answer(call.number() % 3 == 0 ? "F" : "J"));
                FakeProvider second = new FakeProvider(this::waitForTheKill);
                FakeProvider table = new FakeProvider(this::holdOneSeatUntilTheKill)) {
            String own = stack.api().start("""
                    models: ["%s"]
                    study:
                      kind: game
                      seats: [{count: 3}]
                      rounds: 4
                      rules: "{name}"
                      stages: [{name: pick, message: "Round {round}", answer: {type: number, min: 0, max: 99}}]
                      scores: {total: sum(history.pick)}
                    """.formatted(stack.add(table)));
            String id = stack.api().start("""
                    models: ["%s"]
                    study:
                      kind: repeated-game
                      games: [prisoners-dilemma]
                      emotions: [anger]
                      inductions: [simple]
                      modelSeats: [{name: rival, model: "%s", emotion: fear}]
                      rounds: %d
                    """.formatted(stack.add(first), stack.add(second), ROUNDS));
            try {
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> second.calls().size() > INTERRUPTED_ROUND
                                && table.calls().size() == 6);
                ProcessHandle victim = stack.process("prompt-service").orElseThrow();
                victim.destroyForcibly();
                await().atMost(Duration.ofMinutes(1)).until(() -> !victim.isAlive());
                assertThat(first.calls()).hasSize(INTERRUPTED_ROUND + 1);
            } finally {
                killed.complete(null);
            }
            stack.api().awaitState(id, CampaignState.COMPLETED);

            stack.api().awaitState(own, CampaignState.COMPLETED);

            assertThat(table.calls()).hasSize(12);
            assertThat(stack.api().trials(own).get(0).measures()).containsEntry("total", (double)
                    table.calls().stream().mapToLong(Call::number).sum());
            List<Integer> eachRoundOnce = IntStream.range(0, ROUNDS).boxed().toList();
            assertThat(first.calls()).extracting(ResumedGameTest::round).isEqualTo(eachRoundOnce);
            assertThat(second.calls()).extracting(ResumedGameTest::round).isEqualTo(eachRoundOnce);
            // The providers answer by the count of calls, so these moves can come only from the first purchase of each.
            assertThat(stack.api().trials(id).get(0).series())
                    .extracting(point ->
                            point.categories().get("move") + point.categories().get("opponent-move"))
                    .containsExactly("JJ", "JF", "FJ", "JF", "JJ", "FF", "JJ", "JF", "FJ", "JF");
        }
    }

    /** The first to be asked in round 2, so the other two are asked only if the calls go out together. */
    private Reaction holdOneSeatUntilTheKill(Call call) {
        if (call.userMessages().size() == 2 && !seatHeld.getAndSet(true)) {
            killed.join();
        }
        return Reaction.answer(String.valueOf(call.number()));
    }

    private Reaction waitForTheKill(Call call) {
        if (round(call) == INTERRUPTED_ROUND) {
            killed.join();
        }
        return Reaction.answer(call.number() % 2 == 0 ? "F" : "J");
    }

    /** A request holds one note for each earlier round, and the question. */
    private static int round(Call call) {
        return call.userMessages().size() - 1;
    }
}
