package org.affectlab.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.affectlab.contracts.call.CallRequest;
import org.affectlab.contracts.call.CallResult;
import org.affectlab.contracts.call.CallResult.Answered;
import org.affectlab.contracts.campaign.Budget;
import org.affectlab.gateway.account.Cost;
import org.affectlab.gateway.ledger.CallId;
import org.junit.jupiter.api.Test;

class DurabilityTest {
    private final Rig rig = new Rig();
    private final ModelProvider provider = rig.provider;

    @Test
    void repeatsOfOnePromptAreSeparateCallsThatReplayAsTheyWere() {
        List<CallRequest> repeats = IntStream.range(0, 5)
                .mapToObj(i -> Rig.request("r" + i, "c", "c", Rig.MODEL, "repeat " + i, "same"))
                .toList();
        rig.gateway.ask(repeats);
        rig.await(5);
        Map<String, CallResult.Outcome> first = Map.copyOf(rig.results);
        assertThat(first.values()).doesNotHaveDuplicates();

        rig.results.clear();
        rig.setTerms("c", "Paused", Budget.NONE, null);
        rig.gateway.ask(repeats);
        rig.await(5);
        assertThat(rig.results).isEqualTo(first);
        assertThat(rig.account().charged().calls()).isEqualTo(5);
    }

    @Test
    void askingForTheRecordBuysNothing() {
        rig.run(1);
        rig.results.clear();
        rig.gateway.ask(Rig.requests(2).stream()
                .map(call -> new CallRequest(
                        call.requestId(), 0, "c", "c", call.model(), call.trialKey(), 0, call.request(), true))
                .toList());
        rig.await(2);
        assertThat(rig.results.get("c0")).isInstanceOf(Answered.class);
        assertThat(rig.results.get("c1")).isInstanceOf(CallResult.Rejected.class);
        assertThat(provider.arrivals).hasSize(1);
    }

    @Test
    void theIdentityOfACallNeverChanges() {
        // sha256sum of ["s","acme/m","http://acme","t",0,{"messages":[{"role":"user","text":"hi"}],"sampling":{}}]
        assertThat(CallId.of(Rig.request("any", "any", "s", Rig.MODEL, "t", "hi"), "http://acme")
                        .hex())
                .isEqualTo("20657b8d2870d6e2b0312bf7b0da0994d8645283dce2a24eabe700b478b16f98");
    }

    @Test
    void duplicatesWaitForTheFirstAndAllGetItsResult() {
        rig.open("sibling", Budget.NONE);
        rig.gateway.ask(List.of(Rig.request("first", "c", "c", Rig.MODEL, "t", "hello")));
        rig.time.pass(0.05);
        rig.gateway.ask(List.of(
                Rig.request("first", "c", "c", Rig.MODEL, "t", "hello"),
                Rig.request("retried", "c", "c", Rig.MODEL, "t", "hello"),
                Rig.request("reusing", "sibling", "c", Rig.MODEL, "t", "hello")));
        rig.await(3);
        assertThat(rig.count(Answered.class)).isEqualTo(3);
        assertThat(provider.arrivals).hasSize(1);
    }

    @Test
    void repliesAreKeptButNotPublishedWhileTheDatabaseIsAway() {
        rig.gateway.ask(Rig.requests(1000));
        rig.time.pass(0.7);
        rig.ledger.down = true;
        rig.time.pass(60);
        assertThat(rig.results).hasSameSizeAs(rig.ledger.replies);
        assertThat(provider.answered.size() - rig.ledger.replies.size()).isBetween(1, 64);

        rig.ledger.down = false;
        rig.await(1000);
        assertThat(provider.answered).hasSize(1000);
    }

    @Test
    void aCommitWhoseAcknowledgementIsLostIsChargedOnce() {
        rig.ledger.acknowledgementsToLose = 5;
        rig.run(500);
        assertThat(provider.answered).hasSize(500);
        assertThat(rig.account().charged()).isEqualTo(new Cost(500, 500 * 30, 0));
        assertThat(rig.ledger.leases).isEmpty();
    }

    @Test
    void aLeaseThatLapsedWithTheDatabaseIsNotTakenOver() {
        for (double away = 10; away < 10.25; away += 0.05) {
            Rig run = new Rig();
            run.provider.latency = 30;
            run.time.pass(0.1);
            Rig.Replica other = run.startReplica();
            run.gateway.ask(Rig.requests(10));
            run.time.pass(6);
            run.gateway.dispatcher.lose(Rig.PARTITION);
            other.dispatcher.gain(Rig.PARTITION);
            other.ask(Rig.requests(10));
            run.ledger.down = true;
            run.time.pass(away);
            run.ledger.down = false;
            run.time.pass(60);
            assertThat(run.count(Answered.class)).isEqualTo(10);
            assertThat(run.provider.arrivals).hasSize(10);
        }
    }

    @Test
    void aKilledGatewayRepeatsAtMostWhatItHadInFlightAndFreesItsReservations() {
        rig.open("c", new Budget(null, null, 1000L));
        rig.gateway.ask(Rig.requests(1000));
        rig.time.pass(1);
        rig.gateway.killed = true;
        Rig.Replica next = rig.startReplica();
        next.dispatcher.gain(Rig.PARTITION);
        next.ask(Rig.requests(1000));

        assertThat(rig.await(1000)).isLessThan(10);
        assertThat(rig.count(Answered.class)).isEqualTo(1000);
        assertThat(provider.answered.size()).isBetween(1001, 1064);
    }

    @Test
    void drainingRecordsEveryCallInFlightEvenIfTheDatabaseIsAwayAtFirst() {
        provider.latency = 2;
        rig.gateway.ask(Rig.requests(1000));
        rig.time.pass(1);
        rig.ledger.down = true;
        CompletableFuture<Void> drained = rig.gateway.dispatcher.drain();
        rig.time.pass(20);
        assertThat(drained).isNotDone();

        rig.ledger.down = false;
        rig.time.passUntil(drained::isDone);
        assertThat(provider.arrivals).hasSize(64);
        assertThat(rig.count(Answered.class)).isEqualTo(64);
        assertThat(rig.ledger.leases).isEmpty();
    }

    @Test
    void losingAPartitionDropsQueuedCallsAndFinishesThoseInFlight() {
        provider.latency = 2;
        rig.gateway.ask(Rig.requests(200));
        rig.time.pass(1);
        rig.gateway.dispatcher.lose(Rig.PARTITION);
        rig.time.pass(30);
        assertThat(rig.results).hasSize(64);

        rig.gateway.dispatcher.gain(Rig.PARTITION);
        rig.run(200);
        assertThat(provider.answered).hasSize(200);
    }

    @Test
    void writesAreGrouped() {
        provider.latency = 0;
        rig.run(5000);
        assertThat(rig.ledger.transactions).isLessThan(500);
    }
}
