package org.affectlab.cli.model.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.affectlab.cli.files.Folders;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Log;
import org.affectlab.cli.stack.home.ModelProcesses;
import org.affectlab.cli.stack.home.Ports;
import org.affectlab.cli.stack.program.Launch;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.local.ModelRequest;

/** One running {@code llama-server}, on a loopback port and with a key of its own. */
final class LlamaServer {
    static final int PROMPT_CACHE_MEBIBYTES = 256;

    private static final int PROBE_MILLIS = 5000;

    /**
     * The model's own distribution, as the hosted APIs sample it, unless a campaign says otherwise. llama.cpp's defaults
     * would cut its tail unrecorded.
     */
    private static final String PLAIN_SAMPLING = "--temp 1 --top-k 0 --top-p 1 --min-p 0 --repeat-penalty 1";

    private final ModelProcesses processes;
    private final String name;
    private final String address;
    private final String key = UUID.randomUUID().toString();
    private final Log log;
    private final Process process;

    /** @param contextTokens for each slot */
    record Setup(Path program, Path model, ModelRequest request, int contextTokens, Variables shell) {}

    LlamaServer(ModelProcesses processes, String name, Setup setup) throws IOException {
        this.processes = processes;
        this.name = name;
        int port = freePort();
        address = "http://" + Ports.LOOPBACK + ":" + port;
        log = processes.home().log(name);
        Folders.writePrivate(processes.keyFile(name), key + "\n");
        Files.write(log.file(), new byte[0]);
        process = launch(setup, port).start(log);
        try {
            Folders.writePrivate(processes.pidFile(name), process.pid() + "\n");
        } catch (IOException e) {
            process.destroyForcibly();
            throw e;
        }
    }

    private Launch launch(Setup setup, int port) throws IOException {
        ModelRequest request = setup.request();
        List<String> command =
                new ArrayList<>(List.of(setup.program().toRealPath().toString()));
        command.addAll(processes.marker(name));
        command.addAll(List.of("--model", setup.model().toString()));
        command.addAll(List.of("--host", Ports.LOOPBACK, "--port", String.valueOf(port)));
        command.addAll(List.of("--parallel", String.valueOf(request.slots())));
        command.addAll(List.of("--ctx-size", String.valueOf((long) setup.contextTokens() * request.slots())));
        // Shifting the context would drop the start of a long conversation without a word.
        command.addAll(List.of("--no-context-shift", "--jinja", "--slots"));
        command.addAll(List.of(PLAIN_SAMPLING.split(" ", -1)));
        if (request.threads() != null) {
            command.addAll(List.of("--threads", String.valueOf(request.threads())));
        }
        Map<String, String> variables = setup.shell().named(variable -> variable.endsWith("_VISIBLE_DEVICES"));
        // As a variable, since builds that lack the option would refuse it as an argument.
        variables.put("LLAMA_ARG_CACHE_RAM", String.valueOf(PROMPT_CACHE_MEBIBYTES));
        // Threads that spin while they wait take the cores from those that they wait for, when the cores are shared.
        variables.put("OMP_WAIT_POLICY", "passive");
        return new Launch(command, processes.home().run(""), variables, new Variables(Map.of()));
    }

    String baseUrl() {
        return address + "/v1";
    }

    String key() {
        return key;
    }

    Log log() {
        return log;
    }

    boolean alive() {
        return process.isAlive();
    }

    /** Empty until the model is loaded. */
    Optional<JsonNode> properties() {
        try {
            return Optional.of(get("/props"));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** A server answers this between two steps of its work, so one that is slow to answer is at work. */
    boolean busy() {
        try {
            return get("/slots")
                    .valueStream()
                    .anyMatch(slot -> slot.path("is_processing").asBoolean());
        } catch (IOException e) {
            return e instanceof SocketTimeoutException;
        }
    }

    /** Why it exited: the first error is the cause, and the later ones only follow from it. */
    String complaint() {
        return Folders.readOrEmpty(log.file())
                .lines()
                .filter(line -> line.matches("(?i).*\\b(error|failed)\\b.*"))
                .findFirst()
                .map(line -> line.replaceFirst("^[\\d.]+ [A-Z] ", "").strip())
                .orElse("exit code " + process.exitValue());
    }

    void stop() throws IOException, InterruptedException {
        processes.stop(name, process.toHandle());
    }

    private JsonNode get(String path) throws IOException {
        URLConnection probe = URI.create(address + path).toURL().openConnection(Proxy.NO_PROXY);
        probe.setConnectTimeout(PROBE_MILLIS);
        probe.setReadTimeout(PROBE_MILLIS);
        probe.setRequestProperty("Authorization", "Bearer " + key);
        try (InputStream body = probe.getInputStream()) {
            return Json.MAPPER.readTree(body);
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
