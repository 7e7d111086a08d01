package org.affectlab.cli.stack.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.affectlab.cli.files.Folders;

/**
 * Finds a home's processes. A pid proves nothing, since the system reuses them: a process is the home's only if its
 * command line also carries the argument that names this home.
 */
public record Processes(Home home) {
    private static final Duration POLL = Duration.ofMillis(50);

    public String marker(Part part) {
        return switch (part) {
            case POSTGRES -> "--data_directory=" + home.data(part);
            case TEMPORAL -> "--env-file=" + home.data(part).resolve("env.yaml");
            default -> "-Daffectlab.process=" + home.pidFile(part);
        };
    }

    public Optional<ProcessHandle> find(Part part) {
        return identify(part, Folders.readOrEmpty(home.pidFile(part)).strip());
    }

    public Optional<ProcessHandle> identify(Part part, String pid) {
        return marked(pid, marker(part));
    }

    static Optional<ProcessHandle> marked(String pid, String marker) {
        if (!pid.matches("[0-9]{1,9}")) {
            return Optional.empty();
        }
        return ProcessHandle.of(Long.parseLong(pid))
                .filter(process -> (process.info().commandLine().orElse("") + " ").contains(" " + marker + " "));
    }

    public void record(Part part, long pid) throws IOException {
        Folders.writePrivate(home.pidFile(part), pid + "\n");
    }

    public void forget(Part part) throws IOException {
        Files.deleteIfExists(home.pidFile(part));
    }

    /** An orphan that has exited stays a zombie for good where process 1 reaps nothing, as in many containers. */
    public static boolean running(ProcessHandle process) {
        String stat = Folders.readOrEmpty(Path.of("/proc/" + process.pid() + "/stat"));
        return process.isAlive() && !stat.startsWith(") Z", stat.lastIndexOf(')'));
    }

    public static boolean awaitExit(ProcessHandle process, Instant deadline) throws InterruptedException {
        while (running(process) && Instant.now().isBefore(deadline)) {
            Thread.sleep(POLL.toMillis());
        }
        return !running(process);
    }

    /** PostgreSQL takes SIGTERM as an order to wait for its clients, which pools never obey; SIGINT is its clean stop. */
    public static void askToStop(Part part, ProcessHandle process) throws IOException, InterruptedException {
        if (part == Part.POSTGRES) {
            new ProcessBuilder("/bin/sh", "-c", "kill -INT " + process.pid())
                    .start()
                    .waitFor();
        } else {
            process.destroy();
        }
    }
}
