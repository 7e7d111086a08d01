package org.affectlab.cli.model.server;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.affectlab.cli.model.hub.HubSettings;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Home;
import org.affectlab.cli.stack.home.ModelProcesses;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.local.ModelRequest;
import org.affectlab.contracts.local.ModelState;

/**
 * Answers the gateway's requests for local models. It knows nothing of campaigns: a model runs for as long as it is asked
 * for, however its campaign came to be running.
 */
public final class ModelHost {
    /** Longer than the gaps between a campaign's calls, and a restart costs only seconds where it is not. */
    public static final Duration IDLE_LIMIT = Duration.ofSeconds(30);

    private static final int MAX_REQUEST_BYTES = 64 << 10;
    private static final long STOP_SECONDS = 10;

    private final Home home;
    private final Duration idleLimit;
    private final Memory memory = new Memory();
    private final Map<ModelRequest, ServedModel> models = new HashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private Variables shell;

    /** Stops the servers that an earlier supervisor left behind. */
    public ModelHost(Home home, Variables shell, int port, String token, Duration idleLimit)
            throws IOException, InterruptedException {
        this.home = home;
        this.shell = shell;
        this.idleLimit = idleLimit;
        new ModelProcesses(home).stopAll();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", exchange -> answer(exchange, token));
        server.setExecutor(threads);
        server.start();
    }

    /** Models that start from now on see this shell. As with the providers' keys, one that lacks the token leaves it. */
    public synchronized void use(Variables latest) {
        shell = latest.get(HubSettings.TOKEN)
                .or(() -> shell.get(HubSettings.TOKEN))
                .map(token -> latest.with(HubSettings.TOKEN, token))
                .orElse(latest);
    }

    public void stop() throws IOException, InterruptedException {
        server.stop(0);
        threads.shutdownNow();
        threads.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
        new ModelProcesses(home).stopAll();
    }

    int port() {
        return server.getAddress().getPort();
    }

    synchronized ModelState ask(ModelRequest request) {
        ServedModel model = models.get(request);
        if (model == null) {
            ServedModel begun = new ServedModel(request, home, shell, memory, idleLimit);
            models.put(request, begun);
            threads.execute(() -> {
                try {
                    begun.run();
                } finally {
                    forget(request);
                }
            });
            model = begun;
        }
        return model.ask();
    }

    private synchronized void forget(ModelRequest request) {
        models.remove(request);
    }

    private void answer(HttpExchange exchange, String token) throws IOException {
        try (exchange) {
            String given = String.valueOf(exchange.getRequestHeaders().getFirst("Authorization"));
            if (!MessageDigest.isEqual(
                    ("Bearer " + token).getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8))) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_UNAUTHORIZED, -1);
                return;
            }
            byte[] request = exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES);
            byte[] state = Json.bytes(ask(Json.read(request, ModelRequest.class)));
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, state.length);
            exchange.getResponseBody().write(state);
        }
    }
}
