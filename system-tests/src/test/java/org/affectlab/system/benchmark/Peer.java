package org.affectlab.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.contracts.json.Json;
import org.affectlab.system.harness.Command;

/** Another way to send requests. Each runs as a process of its own, and is timed from its start to its end. */
enum Peer {
    BARE,
    SCRIPT,
    PROMPTFOO,
    INSPECT,
    EDSL;

    private static final Path SOURCES = Command.CHECKOUT.resolve("system-tests/peers");

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    Cost send(List<byte[]> requests, Bench bench) throws Exception {
        Path folder = Files.createTempDirectory(bench.scratch, label());
        String url = bench.provider.baseUrl();
        String inFlight = String.valueOf(Bench.IN_FLIGHT);
        List<String> command = switch (this) {
            case BARE -> List.of("node", source("bare.mjs"), url, inFlight, lines(requests, folder));
            case SCRIPT -> List.of("python", source("script.py"), url, inFlight, lines(requests, folder));
            case INSPECT ->
                List.of("inspect-ai-python", source("inspect_ai_peer.py"), url, inFlight, lines(requests, folder));
            case EDSL -> List.of("edsl-python", source("edsl_peer.py"), url, inFlight, lines(requests, folder));
            case PROMPTFOO ->
                List.of(
                        "promptfoo",
                        "eval",
                        "--no-cache",
                        "--no-table",
                        "--no-progress-bar",
                        "--max-concurrency",
                        inFlight,
                        "--config",
                        promptfooConfig(requests, url, folder));
        };
        Path log = folder.resolve("output.log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .putAll(Map.of(
                        "OPENAI_API_KEY",
                        "unused",
                        "HOME",
                        folder.toString(),
                        "PROMPTFOO_CONFIG_DIR",
                        folder.toString(),
                        "PROMPTFOO_DISABLE_TELEMETRY",
                        "1",
                        "PROMPTFOO_DISABLE_UPDATE",
                        "1"));

        double cpuBefore = Cost.endedChildrensCpuSeconds(ProcessHandle.current());
        Process process = builder.start();
        Cost cost = Cost.of(
                process::waitFor,
                () -> Stream.concat(Stream.of(process.toHandle()), process.descendants())
                        .toList());
        assertThat(process.exitValue()).as("exit code; see %s", log).isZero();
        return cost.withCpu(Cost.endedChildrensCpuSeconds(ProcessHandle.current()) - cpuBefore);
    }

    private static String source(String name) {
        return SOURCES.resolve(name).toString();
    }

    private static String lines(List<byte[]> requests, Path folder) throws IOException {
        return Files.write(
                        folder.resolve("requests.jsonl"),
                        requests.stream()
                                .map(body -> new String(body, StandardCharsets.UTF_8))
                                .toList())
                .toString();
    }

    private static String promptfooConfig(List<byte[]> requests, String url, Path folder) throws IOException {
        List<?> tests = requests.stream()
                .map(body -> Json.read(body, JsonNode.class).get("messages").toString())
                .map(messages -> Map.of("vars", Map.of("messages", messages)))
                .toList();
        Map<String, ?> provider = Map.of("id", "openai:chat:model", "config", Map.of("apiBaseUrl", url));
        Map<String, ?> config =
                Map.of("prompts", List.of("{{messages}}"), "providers", List.of(provider), "tests", tests);
        return Files.write(folder.resolve("promptfooconfig.json"), Json.bytes(config))
                .toString();
    }
}
