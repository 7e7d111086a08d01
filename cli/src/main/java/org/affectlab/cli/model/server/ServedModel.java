package org.affectlab.cli.model.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import org.affectlab.cli.files.Checksums;
import org.affectlab.cli.files.Meter;
import org.affectlab.cli.model.ModelFiles;
import org.affectlab.cli.model.ModelStore;
import org.affectlab.cli.model.hub.HubSettings;
import org.affectlab.cli.shell.Failure;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Home;
import org.affectlab.cli.stack.home.ModelProcesses;
import org.affectlab.cli.stack.program.LlamaBinary;
import org.affectlab.contracts.local.ModelRequest;
import org.affectlab.contracts.local.ModelState;
import org.affectlab.contracts.local.Preparation;
import org.affectlab.contracts.local.Weights;

/**
 * One life of one model, on a thread of its own: getting its files, starting its server, and serving. The life ends when
 * nobody has asked for a while, when the server dies or when the files change; the next request begins another.
 */
final class ServedModel implements Runnable {
    private static final long POLL_MILLIS = 200;
    private static final Duration LONGEST_LOAD = Duration.ofMinutes(15);

    /** Long enough for every waiting call to hear of a failure, and over before a person has mended it. */
    private static final Duration FAILURE_STANDS = Duration.ofSeconds(2);

    /** The buffers of the computation itself, roughly, and the cache of prompts. */
    private static final long WORKING_BYTES = (256L + LlamaServer.PROMPT_CACHE_MEBIBYTES) << 20;

    private final ModelRequest request;
    private final Home home;
    private final Variables shell;
    private final Memory memory;
    private final Duration idleLimit;
    private final Meter meter = new Meter(this::report);
    private volatile ModelState state;
    private Instant askedAt = Instant.now();

    ServedModel(ModelRequest request, Home home, Variables shell, Memory memory, Duration idleLimit) {
        this.request = request;
        this.home = home;
        this.shell = shell;
        this.memory = memory;
        this.idleLimit = idleLimit;
        state = starting();
    }

    synchronized ModelState ask() {
        askedAt = Instant.now();
        return state;
    }

    @Override
    public void run() {
        try {
            try {
                prepareAndServe();
            } catch (CancellationException unwanted) {
                // What has been downloaded stays for the next request.
            } catch (IOException | RuntimeException e) {
                state = new ModelState.Failed(
                        e instanceof Failure
                                ? Failure.describe(e)
                                : "Cannot run " + request.model() + " (" + Failure.describe(e) + ").");
                Thread.sleep(FAILURE_STANDS.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void prepareAndServe() throws IOException, InterruptedException {
        long limit = Memory.limit(shell);
        Path cache = home.cache(shell);
        ModelFiles files = new ModelStore(
                        cache.resolve("models"),
                        new HubSettings(shell),
                        meter,
                        bytes -> Memory.require(request.model(), bytes + WORKING_BYTES, limit))
                .obtain(request);
        int context = (int) Math.min(
                request.contextTokens(), files.header().trainedContext().orElse(Long.MAX_VALUE));
        long bytes = files.bytes() + WORKING_BYTES + files.header().cacheBytesPerToken() * context * request.slots();
        Memory.require(request.model(), bytes, limit);
        Path program = new LlamaBinary(shell, cache).findOrInstall(meter, home.log("llama-install"));

        int seat = awaitMemory(bytes, limit);
        try {
            serve(
                    ModelProcesses.name(seat),
                    files,
                    new LlamaServer.Setup(program, files.parts().get(0), request, context, shell));
        } finally {
            memory.giveBack(seat);
        }
    }

    private int awaitMemory(long bytes, long limit) throws InterruptedException {
        OptionalInt seat = memory.take(bytes, limit);
        while (seat.isEmpty()) {
            meter.begin(request.model() + " is waiting for the memory that another local model holds");
            Thread.sleep(POLL_MILLIS);
            seat = memory.take(bytes, limit);
        }
        return seat.getAsInt();
    }

    private void serve(String name, ModelFiles files, LlamaServer.Setup setup)
            throws IOException, InterruptedException {
        List<Checksums.Stamp> hashed = files.stamps();
        String sha256 = files.sha256(meter);
        LlamaServer server = new LlamaServer(new ModelProcesses(home), name, setup);
        try {
            JsonNode properties = awaitLoaded(server);
            ModelState serving = new ModelState.Serving(
                    server.baseUrl(),
                    server.key(),
                    new Weights(
                            request.model(),
                            files.name(),
                            sha256,
                            files.header().quantisation().orElse("unknown"),
                            files.revision(),
                            files.converted(),
                            ServerBuild.of(
                                    setup.program(),
                                    properties.path("build_info").asText("of an unknown build")),
                            properties.at("/default_generation_settings/n_ctx").asInt(setup.contextTokens())));
            while (server.alive() && hashed.equals(files.stamps()) && !retire(server)) {
                state = serving;
                server.log().rotateIfLarge();
                Thread.sleep(POLL_MILLIS);
            }
        } finally {
            state = starting();
            server.stop();
        }
    }

    private JsonNode awaitLoaded(LlamaServer server) throws InterruptedException {
        Instant deadline = Instant.now().plus(LONGEST_LOAD);
        Optional<JsonNode> properties = Optional.empty();
        while (properties.isEmpty()) {
            meter.begin("Loading " + request.model());
            if (!server.alive() || Instant.now().isAfter(deadline)) {
                String why = server.alive()
                        ? "not ready after " + LONGEST_LOAD.toMinutes() + " minutes"
                        : server.complaint();
                throw new Failure("llama-server could not load " + request.model() + " (" + why + "): see "
                        + server.log().file() + ".");
            }
            Thread.sleep(POLL_MILLIS);
            properties = server.properties();
        }
        return properties.get();
    }

    /** A call may outlast the limit, so the server has the last word. No address is given out once it is to stop. */
    private boolean retire(LlamaServer server) {
        if (!unwanted()) {
            return false;
        }
        boolean busy = server.busy();
        synchronized (this) {
            if (busy || !unwanted()) {
                askedAt = Instant.now();
                return false;
            }
            state = starting();
            return true;
        }
    }

    private synchronized boolean unwanted() {
        return askedAt.plus(idleLimit).isBefore(Instant.now());
    }

    private void report(Preparation preparation) {
        if (unwanted() || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        state = new ModelState.Preparing(preparation);
    }

    private ModelState starting() {
        return new ModelState.Preparing(Preparation.of("Starting " + request.model()));
    }
}
