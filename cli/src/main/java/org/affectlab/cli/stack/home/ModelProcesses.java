package org.affectlab.cli.stack.home;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.affectlab.cli.files.Folders;

/** A home's model servers, which come and go: {@code llama-server}, then {@code llama-server-2} and so on beside it. */
public record ModelProcesses(Home home) {
    private static final String FIRST = "llama-server";
    private static final Duration GRACE = Duration.ofSeconds(5);

    public static String name(int number) {
        return number == 1 ? FIRST : FIRST + "-" + number;
    }

    public Path pidFile(String name) {
        return home.run(name + ".pid");
    }

    public Path keyFile(String name) {
        return home.run(name + ".key");
    }

    /** The arguments that show a process to be this home's. */
    public List<String> marker(String name) {
        return List.of("--api-key-file", keyFile(name).toString());
    }

    /** By name, whichever supervisor started them. */
    public Map<String, ProcessHandle> running() throws IOException {
        Map<String, ProcessHandle> found = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(home.run(""), FIRST + "*.pid")) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName()).replace(".pid", "");
                Processes.marked(Folders.readOrEmpty(file).strip(), String.join(" ", marker(name)))
                        .ifPresent(process -> found.put(name, process));
            }
        }
        return found;
    }

    public void stopAll() throws IOException, InterruptedException {
        for (Map.Entry<String, ProcessHandle> server : running().entrySet()) {
            stop(server.getKey(), server.getValue());
        }
    }

    /** A server holds nothing that could be lost. */
    public void stop(String name, ProcessHandle process) throws IOException, InterruptedException {
        process.destroy();
        try {
            Processes.awaitExit(process, Instant.now().plus(GRACE));
        } finally {
            process.destroyForcibly();
            Files.deleteIfExists(pidFile(name));
            Files.deleteIfExists(keyFile(name));
        }
    }
}
