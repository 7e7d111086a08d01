package org.affectlab.kit.http;

import io.quarkus.rest.client.reactive.QuarkusRestClientBuilder;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.affectlab.contracts.input.BadInput;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/**
 * The services that others call. A client throws what the service threw, {@link BadInput} or {@link HttpProblem}; not
 * reaching it is a problem with status 503.
 */
public enum Peers {
    PROMPTS("prompt-service"),
    GATEWAY("inference-gateway"),
    ANALYSIS("analysis-service");

    /** More than there are threads to call, so that a request never waits behind slow downloads. */
    private static final int MOST_CONNECTIONS = 256;

    private final String service;

    Peers(String service) {
        this.service = service;
    }

    public <T> T quick(Class<T> routes) {
        return client(routes, Duration.ofMinutes(2));
    }

    /** For routes that read or write a whole campaign or file. */
    public <T> T slow(Class<T> routes) {
        return client(routes, Duration.ofMinutes(15));
    }

    private <T> T client(Class<T> routes, Duration patience) {
        T client = QuarkusRestClientBuilder.newBuilder()
                .baseUri(URI.create(ConfigProvider.getConfig().getValue("affectlab." + service + ".url", String.class)))
                .connectTimeout(2, TimeUnit.SECONDS)
                .readTimeout(patience.toSeconds(), TimeUnit.SECONDS)
                .property("io.quarkus.rest.client.connection-pool-size", MOST_CONNECTIONS)
                .register(new JsonBodies())
                .register(new PeerRequests())
                .register(new PeerProblems())
                .build(routes);
        return routes.cast(Proxy.newProxyInstance(
                routes.getClassLoader(),
                new Class<?>[] {routes},
                (proxy, route, arguments) -> call(client, route, arguments)));
    }

    /** On the caller's thread, and for failures to connect too, which no mapper sees. */
    private @Nullable Object call(Object client, Method route, Object @Nullable [] arguments) throws Throwable {
        try {
            return route.invoke(client, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof PeerProblems.Refusal refusal) {
                throw refusal.asThrownBy(service);
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            HttpProblem problem = new HttpProblem(503, "The " + service + " cannot be reached. Try again in a moment.");
            problem.initCause(e.getCause());
            throw problem;
        }
    }
}
