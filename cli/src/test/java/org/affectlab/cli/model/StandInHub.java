package org.affectlab.cli.model;

import com.sun.net.httpserver.HttpHandler;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.affectlab.cli.FakeServer;
import org.affectlab.contracts.json.Sha256;
import org.apache.commons.codec.digest.DigestUtils;

/** The repository lab/tiny as the hub serves it: listed in pages, with its large files on a second host. */
final class StandInHub implements AutoCloseable {
    static final String COMMIT = "c".repeat(40);
    static final String INFO = "GET /api/models/lab/tiny/revision/main";

    final FakeServer hub = new FakeServer();
    final FakeServer storage = new FakeServer();

    void publish(String commit, Map<String, byte[]> files) {
        List<Map<String, Object>> entries = new ArrayList<>();
        new TreeMap<>(files).forEach((path, content) -> {
            if (path.endsWith(".json")) {
                byte[] prefix = ("blob " + content.length + "\0").getBytes(StandardCharsets.US_ASCII);
                byte[] object = Arrays.copyOf(prefix, prefix.length + content.length);
                System.arraycopy(content, 0, object, prefix.length, content.length);
                entries.add(Map.of(
                        "type", "file", "path", path, "size", content.length, "oid", DigestUtils.sha1Hex(object)));
                hub.on(resolve(commit, path), redirect(307, "/api/resolve-cache/" + path));
                hub.on("GET /api/resolve-cache/" + path, ranged(content));
            } else {
                entries.add(large(path, content.length, Sha256.hex(content)));
                hub.on(resolve(commit, path), redirect(302, storage.address() + "/" + path));
                storage.on("GET /" + path, ranged(content));
            }
        });
        list(commit, entries);
    }

    void list(String commit, List<Map<String, Object>> entries) {
        String tree = "/api/models/lab/tiny/tree/" + commit + "?recursive=true";
        hub.on(INFO, FakeServer.json(200, Map.of("sha", commit)));
        hub.on("GET " + tree, exchange -> {
            exchange.getResponseHeaders().add("Link", "<" + hub.address() + tree + "&cursor=2>; rel=\"next\"");
            FakeServer.json(200, List.of(Map.of("type", "directory", "path", "old.gguf")))
                    .handle(exchange);
        });
        hub.on("GET " + tree + "&cursor=2", FakeServer.json(200, entries));
    }

    static Map<String, Object> large(String path, long size, String sha256) {
        return Map.of("type", "file", "path", path, "size", size, "oid", "0".repeat(40), "lfs", Map.of("oid", sha256));
    }

    static String resolve(String commit, String path) {
        return "GET /lab/tiny/resolve/" + commit + "/" + path;
    }

    static HttpHandler refusal(int status, String code) {
        return exchange -> {
            exchange.getResponseHeaders().add("X-Error-Code", code);
            exchange.sendResponseHeaders(status, -1);
        };
    }

    static HttpHandler ranged(byte[] content) {
        return exchange -> {
            String range = exchange.getRequestHeaders().getFirst("Range");
            int from = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
            FakeServer.answer(range == null ? 200 : 206, Arrays.copyOfRange(content, from, content.length))
                    .handle(exchange);
        };
    }

    /** Promises the whole file, and hangs up after some of it. */
    static HttpHandler cutAfter(int bytes, byte[] content) {
        return exchange -> {
            exchange.sendResponseHeaders(200, content.length);
            exchange.getResponseBody().write(content, 0, bytes);
            exchange.getResponseBody().flush();
        };
    }

    private static HttpHandler redirect(int status, String location) {
        return exchange -> {
            exchange.getResponseHeaders().add("Location", location);
            exchange.sendResponseHeaders(status, -1);
        };
    }

    @Override
    public void close() {
        hub.close();
        storage.close();
    }
}
