package org.affectlab.prompt.run;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.quarkus.runtime.Startup;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.worker.WorkerOptions;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.affectlab.contracts.activity.Batch;
import org.affectlab.contracts.activity.BatchResult;
import org.affectlab.contracts.activity.TrialActivities;
import org.affectlab.contracts.transcript.PackedTrial;
import org.affectlab.kit.api.TrialsApi;
import org.affectlab.kit.http.HttpProblem;
import org.affectlab.kit.http.Peers;
import org.affectlab.kit.memory.Footprint;
import org.affectlab.kit.temporal.TemporalLink;
import org.affectlab.kit.thread.Daemons;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

@Startup
@Readiness
@Singleton
final class TrialWorker implements TrialActivities, HealthCheck {
    /** A waiting batch costs two idle threads, and a batch without a slot would stall its model. */
    private static final int MOST_BATCHES = 1000;

    private final Assignments assignments;
    private final Caller caller;
    private final TrialThreads threads = new TrialThreads();
    private final TrialRoom room = new TrialRoom(Footprint.heapOver(4));
    private final TrialsApi analysis = Peers.ANALYSIS.quick(TrialsApi.class);
    private final AsyncCache<String, BatchResult> batches = Caffeine.newBuilder()
            .executor(Executors.newCachedThreadPool(Daemons.named("batch")))
            // Counted from the batch's end.
            .expireAfterWrite(Duration.ofMinutes(2))
            .buildAsync();
    private final LoadingCache<Look, Set<String>> decisions = Caffeine.newBuilder()
            .maximumSize(200)
            .expireAfterAccess(Duration.ofMinutes(5))
            .build(this::settledAt);
    private final TemporalLink link;

    /** A later run may follow a rebuilding of the trials, and asks anew. */
    private record Look(String workflowRun, String campaignId, String model, int number) {}

    TrialWorker(Assignments assignments, @Readiness KafkaCaller caller) {
        this.assignments = assignments;
        this.caller = caller;
        WorkerOptions options = WorkerOptions.newBuilder()
                .setMaxConcurrentActivityExecutionSize(MOST_BATCHES)
                .setMaxHeartbeatThrottleInterval(Duration.ofSeconds(6))
                .build();
        link = new TemporalLink(TASK_QUEUE, options, worker -> worker.registerActivitiesImplementations(this));
    }

    /**
     * A batch outlives the attempt that started it, and the next attempt joins it. Were it to start afresh, a Temporal too
     * busy to take heartbeats would multiply the work on an already busy machine.
     */
    @Override
    public BatchResult runBatch(Batch batch) {
        ActivityExecutionContext activity = Activity.getExecutionContext();
        String sameInEveryAttempt =
                activity.getInfo().getWorkflowRunId() + "/" + activity.getInfo().getActivityId();
        CompletableFuture<BatchResult> result = batches.get(
                sameInEveryAttempt, key -> run(batch, activity.getInfo().getWorkflowRunId()));
        while (true) {
            try {
                return result.get(1, TimeUnit.SECONDS);
            } catch (TimeoutException e) {
                activity.heartbeat(batch.from());
            } catch (ExecutionException | InterruptedException e) {
                throw Activity.wrap(e);
            }
        }
    }

    private BatchResult run(Batch batch, String workflowRun) {
        try (BatchPlaces places = new BatchPlaces(room, batch)) {
            Assignment assignment = assignments.of(batch.campaignId());
            Set<String> settled = batch.look() < 2
                    ? Set.of()
                    : decisions.get(new Look(workflowRun, batch.campaignId(), batch.model(), batch.look() - 1));
            BatchRun run = new BatchRun(
                    batch,
                    index -> places.run(
                            caller,
                            metered -> assignment
                                    .skipped(batch.model(), index, settled)
                                    .orElseGet(() -> assignment.run(batch.model(), index, metered))),
                    trials -> places.store(
                            trials, part -> analysis.savePacked(batch.campaignId(), PackedTrial.of(part))));
            ExecutorService pool = threads.acquire(batch, assignment.callsInFlight(batch.model()));
            try {
                return run.on(pool, threads::pools, index -> assignment.isDue(index, batch.look()));
            } finally {
                threads.release(batch);
            }
        } catch (Hold hold) {
            return new BatchResult(hold.reason());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The prompt service is stopping", e);
        }
    }

    private Set<String> settledAt(Look look) {
        try {
            return analysis.settled(look.campaignId(), look.model(), look.number());
        } catch (HttpProblem e) {
            if (e.status() == 503) {
                throw e;
            }
            throw new Hold("Look " + look.number() + " could not be taken. " + e.getMessage());
        }
    }

    @Override
    public HealthCheckResponse call() {
        return link.health();
    }

    @PreDestroy
    void close() {
        link.close();
    }
}
