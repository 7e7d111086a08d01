package org.affectlab.cli.model.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.affectlab.cli.model.gguf.Precision;
import org.affectlab.cli.model.gguf.TinyLlama;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Home;
import org.affectlab.cli.stack.home.ModelProcesses;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.json.Sha256;
import org.affectlab.contracts.local.ModelRequest;
import org.affectlab.contracts.local.ModelState;
import org.affectlab.contracts.local.ModelState.Failed;
import org.affectlab.contracts.local.ModelState.Preparing;
import org.affectlab.contracts.local.ModelState.Serving;
import org.affectlab.contracts.local.Weights;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class ModelHostTest {
    private static final Duration BRIEF = Duration.ofMillis(500);

    private final Map<String, String> shell = new HashMap<>();
    private final List<ModelHost> hosts = new ArrayList<>();
    private ModelProcesses processes;
    private ModelHost host;
    private Path file;

    @TempDir
    Path folder;

    @BeforeEach
    void install() throws Exception {
        shell.putAll(Map.of("HOME", folder.toString(), "PATH", folder.toString()));
        processes = new ModelProcesses(Home.open(new Variables(shell)));
        file = Files.write(folder.resolve("tiny.gguf"), new TinyLlama().gguf(folder, Precision.Q8_0));
        Path classes = Path.of(StandInLlama.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        program("exec '%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' %s \"$@\""
                .formatted(System.getProperty("java.home"), classes, StandInLlama.class.getName()));
    }

    @AfterEach
    void stop() throws Exception {
        for (ModelHost started : hosts) {
            started.stop();
        }
        assertThat(processes.running()).isEmpty();
    }

    @Test
    void servesAFileAndStartsAgainWhenTheServerDiesOrTheFileChanges() throws Exception {
        open(ModelHost.IDLE_LIMIT);
        Serving first = await("a", Serving.class);
        String sha256 = Sha256.hex(Files.readAllBytes(file));
        assertThat(first.baseUrl()).startsWith("http://127.0.0.1:");
        assertThat(first.weights())
                .isEqualTo(new Weights("local/a", "tiny.gguf", sha256, "Q8_0", null, false, "b7-abc", 4096));
        assertThat(server().info().commandLine().orElseThrow()).doesNotContain(first.key());

        server().destroyForcibly();
        await("a", Preparing.class);
        assertThat(await("a", Serving.class).weights()).isEqualTo(first.weights());

        Files.write(file, new TinyLlama().gguf(folder, Precision.F16));
        await("a", Preparing.class);
        assertThat(await("a", Serving.class).weights().sha256()).isEqualTo(Sha256.hex(Files.readAllBytes(file)));
    }

    @Test
    void aServerFromCondaIsNamedByItsPackage() throws Exception {
        Path records = Files.createDirectories(folder.resolve("env/conda-meta"));
        Files.createFile(records.resolve("mkl-2026.0.0-h1_0.json"));
        Files.createFile(records.resolve("llama.cpp-9222-cpu_mkl_h261e0c4_0.json"));
        Path link = folder.resolve("llama-server");
        Path bin = Files.createDirectory(folder.resolve("env/bin"));
        Files.createSymbolicLink(link, Files.move(link, bin.resolve("llama-server")));
        open(ModelHost.IDLE_LIMIT);

        assertThat(await("a", Serving.class).weights().server())
                .isEqualTo("9222-cpu_mkl_h261e0c4_0 (conda package; the program says b7-abc)");
    }

    @Test
    void stopsAServerThatIsNotAskedForButNeverDuringACall() throws Exception {
        Path busy = Files.createFile(folder.resolve("busy"));
        open(BRIEF);
        await("a", Serving.class);
        ProcessHandle server = server();

        Thread.sleep(3 * BRIEF.toMillis());
        assertThat(server.isAlive()).isTrue();

        Files.delete(busy);
        until(() -> !server.isAlive() && !Files.exists(processes.pidFile("llama-server")));
    }

    @Test
    void twoModelsRunSideBySideAndANewSupervisorClearsThemAway() throws Exception {
        open(ModelHost.IDLE_LIMIT);
        assertThat(await("a", Serving.class).baseUrl())
                .isNotEqualTo(await("b", Serving.class).baseUrl());
        Map<String, ProcessHandle> servers = processes.running();
        assertThat(servers).containsOnlyKeys("llama-server", "llama-server-2");

        open(BRIEF);

        until(() -> servers.values().stream().noneMatch(ProcessHandle::isAlive));
    }

    @Test
    void twoModelsThatFitOnlyOneAtATimeTakeTurns() throws Exception {
        shell.put(Memory.VARIABLE, "0.8");
        Path busy = Files.createFile(folder.resolve("busy"));
        open(BRIEF);
        await("a", Serving.class);
        until(() -> await("b", Preparing.class).preparation().step().contains("waiting for the memory"));

        Files.delete(busy);
        await("b", Serving.class);

        assertThat(processes.running()).hasSize(1);
    }

    @Test
    void tooLittleMemoryIsSaidAndTriedAgainWithALaterShell() throws Exception {
        shell.put(Memory.VARIABLE, "0.1");
        open(ModelHost.IDLE_LIMIT);
        assertThat(await("a", Failed.class).reason())
                .startsWith("local/a needs at least 537 MB of memory, and this machine has 100 MB for models");

        shell.remove(Memory.VARIABLE);
        host.use(new Variables(shell));

        await("a", Serving.class);
    }

    @Test
    void aServerThatCannotLoadTheModelIsQuoted() throws Exception {
        program("echo \"0.00.1 E error loading model: unknown model architecture: 'x'\"; echo failed; exit 1");
        open(ModelHost.IDLE_LIMIT);

        assertThat(await("a", Failed.class).reason())
                .contains("could not load local/a (error loading model: unknown model architecture: 'x')");
    }

    @Test
    void onlyTheGatewaysTokenIsHeard() throws Exception {
        open(BRIEF);

        assertThat(post("Bearer other").statusCode()).isEqualTo(401);
        assertThat(Json.read(post("Bearer token").body(), ModelState.class)).isInstanceOf(Preparing.class);
    }

    private HttpResponse<byte[]> post(String authorization) throws Exception {
        return HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + host.port()))
                                .header("Authorization", authorization)
                                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.bytes(request("a"))))
                                .build(),
                        HttpResponse.BodyHandlers.ofByteArray());
    }

    private void open(Duration idleLimit) throws Exception {
        host = new ModelHost(processes.home(), new Variables(shell), 0, "token", idleLimit);
        hosts.add(host);
    }

    private void program(String script) throws IOException {
        Path program = Files.writeString(folder.resolve("llama-server"), "#!/bin/sh\n" + script + "\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
    }

    private ProcessHandle server() throws IOException {
        return processes.running().get("llama-server");
    }

    private ModelRequest request(String name) {
        return new ModelRequest(name, file.toString(), 8192, 2, null);
    }

    private <T extends ModelState> T await(String name, Class<T> kind) throws InterruptedException {
        while (true) {
            ModelState state = host.ask(request(name));
            if (kind.isInstance(state)) {
                return kind.cast(state);
            }
            Thread.sleep(10);
        }
    }

    private static void until(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(10);
        }
    }
}
