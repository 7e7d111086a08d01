package org.affectlab.cli.model.server;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Answers the supervisor as {@code llama-server} does. It is at work while a file named busy lies beside its model. */
final class StandInLlama {
    private StandInLlama() {}

    public static void main(String[] arguments) throws IOException {
        List<String> options = List.of(arguments);
        String key = Files.readString(Path.of(value(options, "--api-key-file"))).strip();
        Path busy = Path.of(value(options, "--model")).resolveSibling("busy");
        int context = Integer.parseInt(value(options, "--ctx-size")) / Integer.parseInt(value(options, "--parallel"));
        HttpServer server = HttpServer.create(
                new InetSocketAddress(value(options, "--host"), Integer.parseInt(value(options, "--port"))), 0);
        server.createContext("/", exchange -> {
            String body = exchange.getRequestURI().getPath().equals("/slots")
                    ? "[{\"is_processing\": " + Files.exists(busy) + "}]"
                    : "{\"build_info\": \"b7-abc\", \"default_generation_settings\": {\"n_ctx\": " + context + "}}";
            boolean admitted =
                    ("Bearer " + key).equals(exchange.getRequestHeaders().getFirst("Authorization"));
            exchange.sendResponseHeaders(admitted ? 200 : 401, 0);
            exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        server.start();
    }

    private static String value(List<String> options, String name) {
        return options.get(options.indexOf(name) + 1);
    }
}
