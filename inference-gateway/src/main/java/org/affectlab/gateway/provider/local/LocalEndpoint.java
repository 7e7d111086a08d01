package org.affectlab.gateway.provider.local;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.affectlab.contracts.account.Demand;
import org.affectlab.contracts.account.Price;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.contracts.local.ModelRequest;
import org.affectlab.gateway.provider.Attempt;
import org.affectlab.gateway.provider.Caller;
import org.affectlab.gateway.provider.Endpoint;
import org.affectlab.gateway.provider.QuotaSettings;
import org.affectlab.gateway.provider.config.Target;
import org.jspecify.annotations.Nullable;

/** Nothing is downloaded or started before the first attempt, so planning and replaying need no weights. */
record LocalEndpoint(LocalModels models, Target target, ModelRequest request, Caller caller) implements Endpoint {
    /** Not the server's address, which changes with every start. */
    @Override
    public String baseUrl() {
        return target.baseUrl();
    }

    @Override
    public QuotaSettings quota() {
        return target.quota();
    }

    @Override
    public @Nullable Price price() {
        return target.settings().price();
    }

    @Override
    public boolean simulated() {
        return false;
    }

    @Override
    public @Nullable String unavailable() {
        String file = request.file();
        return models.unavailable() == null && file != null && !Files.isRegularFile(Path.of(file))
                ? "providers.yaml gives " + target.name() + " the file " + file + ", which does not exist."
                : models.unavailable();
    }

    @Override
    public List<Mistake> objections(Demand demand) {
        return target.settings().accepts().objections(demand);
    }

    @Override
    public int outputCap(ChatRequest chat) {
        return target.settings().outputCapFor(chat.sampling());
    }

    @Override
    public Endpoint calledBy(Caller other) {
        return new LocalEndpoint(models, target, request, other);
    }

    @Override
    public CompletableFuture<Attempt> attempt(ChatRequest chat, long nonce) {
        String unavailable = unavailable();
        return unavailable == null
                ? models.attempt(this, chat, nonce)
                : CompletableFuture.completedFuture(new Attempt.Blocked(unavailable));
    }
}
