package org.affectlab.gateway.provider.local;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.contracts.local.HubName;
import org.affectlab.contracts.local.ModelRequest;
import org.affectlab.contracts.local.ModelState;
import org.affectlab.contracts.local.Weights;
import org.affectlab.gateway.provider.Attempt;
import org.affectlab.gateway.provider.Caller;
import org.affectlab.gateway.provider.Endpoint;
import org.affectlab.gateway.provider.config.Settings;
import org.affectlab.gateway.provider.config.Target;
import org.affectlab.gateway.provider.http.HttpEndpoints;
import org.affectlab.kit.thread.Daemons;
import org.jspecify.annotations.Nullable;

/** Makes the endpoints of local models, and takes their calls to wherever the launcher has them running. */
public final class LocalModels {
    private static final String NO_LAUNCHER = "local/ models are run by the launcher of the local stack, which this"
            + " gateway does not have: start llama-server yourself, and name the model as llamacpp/NAME";

    private final Optional<Launcher> launcher;
    private final HttpEndpoints http;
    private final Function<String, Path> files;
    private final WeightPins pins;
    private final Preparations preparations;
    private final Executor blocking = Executors.newCachedThreadPool(Daemons.named("local-model"));

    /** {@code files} finds a file that the configuration names. */
    public LocalModels(
            Map<String, String> environment,
            HttpEndpoints http,
            Function<String, Path> files,
            WeightPins pins,
            Preparations preparations) {
        this.launcher = Launcher.of(environment);
        this.http = http;
        this.files = files;
        this.pins = pins;
        this.preparations = preparations;
    }

    public Endpoint of(Target target) {
        Settings settings = target.settings();
        ModelRequest request = new ModelRequest(
                target.model(), file(target), settings.contextTokens(), settings.concurrency(), settings.threads());
        return new LocalEndpoint(this, target, request, Caller.NOBODY);
    }

    private @Nullable String file(Target target) {
        String file = target.settings().file();
        if (file == null) {
            if (HubName.parse(target.model()).isEmpty()) {
                throw new BadInput(new Mistake(
                        "models",
                        target.name(),
                        "must be local/OWNER/REPO or local/OWNER/REPO:QUANT for a repository on Hugging Face, or a"
                                + " name to which providers.yaml gives a `file`",
                        null));
            }
            return null;
        }
        try {
            return files.apply(file).toAbsolutePath().toString();
        } catch (InvalidPathException e) {
            throw new BadInput("providers.yaml.providers.local.models." + target.model() + ".file", "must be a path");
        }
    }

    @Nullable
    String unavailable() {
        return launcher.isEmpty() ? NO_LAUNCHER + "." : null;
    }

    CompletableFuture<Attempt> attempt(LocalEndpoint model, ChatRequest request, long nonce) {
        return launcher.orElseThrow()
                .ask(model.request())
                .thenApply(Optional::of)
                .exceptionally(away -> Optional.empty())
                .thenComposeAsync(
                        state -> state.isPresent()
                                ? proceed(state.get(), model, request, nonce)
                                : CompletableFuture.completedFuture(new Attempt.Fault(
                                        "the supervisor, which runs local models, does not answer; `affectlab up` starts it",
                                        null)),
                        blocking);
    }

    private CompletableFuture<Attempt> proceed(ModelState state, LocalEndpoint model, ChatRequest request, long nonce) {
        Caller caller = model.caller();
        String name = model.target().name();
        if (state instanceof ModelState.Preparing preparing) {
            preparations.note(caller.campaignId(), name, preparing.preparation());
            return CompletableFuture.completedFuture(new Attempt.Early());
        }
        preparations.end(caller.campaignId(), name);
        if (state instanceof ModelState.Failed failed) {
            return CompletableFuture.completedFuture(new Attempt.Blocked(failed.reason()));
        }
        ModelState.Serving server = (ModelState.Serving) state;
        Weights weights = server.weights();
        String pinned = pins.pin(caller.scope(), caller.campaignId(), weights);
        if (!pinned.equals(weights.sha256())) {
            return CompletableFuture.completedFuture(new Attempt.Blocked(
                    ("The weights of %s have changed since this campaign, or the one that it reuses, first called it (SHA-256"
                                    + " %s, now %s): put the old ones back and resume, or start a campaign without `reuse`.")
                            .formatted(name, pinned, weights.sha256())));
        }
        return http.keyed(model.target().at(server.baseUrl()), server.key())
                .attempt(request, nonce)
                .thenApply(attempt -> attempt instanceof Attempt.Answered answered
                        ? new Attempt.Answered(answered.reply().from(weights), answered.limits())
                        : attempt);
    }
}
