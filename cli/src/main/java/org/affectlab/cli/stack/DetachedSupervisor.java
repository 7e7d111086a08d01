package org.affectlab.cli.stack;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.affectlab.cli.shell.Failure;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Home;
import org.affectlab.cli.stack.home.Log;
import org.affectlab.cli.stack.home.Part;
import org.affectlab.cli.stack.home.Processes;
import org.affectlab.cli.stack.program.Artifacts;
import org.affectlab.cli.stack.program.Builds;
import org.affectlab.cli.stack.program.Jvm;
import org.affectlab.cli.stack.supervisor.Control;
import org.affectlab.cli.stack.supervisor.Supervisor;

/** Starts a supervisor that shares no terminal, stream or key with the command that started it. */
final class DetachedSupervisor {
    /** All that the stack's processes inherit from a shell. */
    private static final Pattern INHERITED =
            Pattern.compile("PATH|HOME|USER|LOGNAME|LANG|LC_[A-Z]+|TZ|TMPDIR|JAVA_TOOL_OPTIONS|LD_LIBRARY_PATH");

    private static final String OWN_SESSION = "setsid \"$@\" >>\"$0\" 2>&1 & echo $!";
    /** macOS has no setsid. A process group of its own escapes Ctrl-C, and nohup the closing terminal. */
    private static final String OWN_GROUP = "set -m; nohup \"$@\" >>\"$0\" 2>&1 & echo $!";

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private DetachedSupervisor() {}

    static Control start(Home home, Artifacts artifacts, Path temporal, Variables shell)
            throws IOException, InterruptedException {
        Builds builds = new Builds(home, home.cache(shell));
        Path build = builds.copy(artifacts, Part.SUPERVISOR);
        Builds.deleteAllBut(build);
        builds.pruneSharedJars();
        Log log = home.log(Part.SUPERVISOR);
        List<String> command = new ArrayList<>(List.of(
                "/bin/sh",
                "-c",
                shell.onPath("setsid").isPresent() ? OWN_SESSION : OWN_GROUP,
                log.file().toString()));
        command.addAll(Jvm.command(
                home,
                Part.SUPERVISOR,
                128,
                List.of(
                        // Hashing and converting gigabytes of weights is several times slower without the full
                        // compiler.
                        "-XX:TieredStopAtLevel=4",
                        "-cp",
                        Builds.entry(build, Part.SUPERVISOR).toString(),
                        Supervisor.class.getName(),
                        home.root().toString(),
                        temporal.toString())));
        ProcessBuilder detach = new ProcessBuilder(command)
                .directory(home.root().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        detach.environment().clear();
        detach.environment().putAll(shell.named(INHERITED.asMatchPredicate()));
        // Otherwise glibc keeps a pool of memory for nearly every thread.
        detach.environment().put("MALLOC_ARENA_MAX", "2");
        String pid = new String(detach.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        Optional<ProcessHandle> process = ProcessHandle.of(Long.parseLong(pid));

        Instant deadline = Instant.now().plus(PATIENCE);
        try {
            while (Control.find(home).isEmpty()
                    && process.filter(Processes::running).isPresent()
                    && Instant.now().isBefore(deadline)) {
                Thread.sleep(20);
            }
        } catch (InterruptedException e) {
            // It may have no pid file yet, and nothing would find it.
            process.ifPresent(ProcessHandle::destroy);
            throw e;
        }
        return Control.find(home).orElseThrow(() -> new Failure("The supervisor did not start. " + log.tail()));
    }
}
