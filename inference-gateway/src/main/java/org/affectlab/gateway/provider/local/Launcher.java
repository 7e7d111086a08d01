package org.affectlab.gateway.provider.local;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.local.ModelRequest;
import org.affectlab.contracts.local.ModelState;

/** The local stack's supervisor, which runs the models. */
final class Launcher {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** Made at the first local call, since most gateways never make one. */
    private static final class Shared {
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
    }

    private final URI address;
    private final String token;

    private Launcher(URI address, String token) {
        this.address = address;
        this.token = token;
    }

    /** Empty in a deployment. */
    static Optional<Launcher> of(Map<String, String> environment) {
        return Optional.ofNullable(environment.get(ModelRequest.ADDRESS_VARIABLE))
                .map(address ->
                        new Launcher(URI.create(address), environment.getOrDefault(ModelRequest.TOKEN_VARIABLE, "")));
    }

    CompletableFuture<ModelState> ask(ModelRequest model) {
        HttpRequest request = HttpRequest.newBuilder(address)
                .timeout(TIMEOUT)
                .header("authorization", "Bearer " + token)
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.bytes(model)))
                .build();
        return Shared.CLIENT
                .sendAsync(request, HttpResponse.BodyHandlers.ofByteArray())
                .thenCompose(response -> response.statusCode() == 200
                        ? CompletableFuture.completedFuture(Json.read(response.body(), ModelState.class))
                        : CompletableFuture.failedFuture(new IOException("HTTP " + response.statusCode())));
    }
}
