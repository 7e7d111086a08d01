package org.affectlab.cli.stack.home;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.affectlab.cli.files.Folders;
import org.affectlab.cli.shell.Failure;
import org.affectlab.cli.shell.Variables;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;

/** The folder that holds all state of one local stack. */
public record Home(Path root) {
    public static Path location(Variables shell) {
        return shell.path("AFFECTLAB_HOME").orElseGet(() -> shell.userHome().resolve(".affectlab"));
    }

    /** Creates what is missing. The path is made canonical, since processes are recognised by it. */
    public static Home open(Variables shell) {
        Path root = location(shell);
        if (root.toString().contains(":")) {
            throw new BadInput(new Mistake(
                    "AFFECTLAB_HOME",
                    root.toString(),
                    "Java cannot run from a path with a colon; choose another",
                    null));
        }
        try {
            for (String folder : List.of("run", "logs", "data")) {
                Folders.createPrivate(root.resolve(folder));
            }
            if (!Files.isWritable(root.resolve("run"))) {
                throw new AccessDeniedException(root.resolve("run").toString());
            }
            return new Home(root.toRealPath());
        } catch (IOException e) {
            throw new Failure("Cannot use " + root + " as the home (" + Failure.describe(e)
                    + "). Set AFFECTLAB_HOME to a folder that you can write to.");
        }
    }

    public Path run(String file) {
        return root.resolve("run").resolve(file);
    }

    public Path pidFile(Part part) {
        return run(part.word() + ".pid");
    }

    public Log log(Part part) {
        return log(part.word());
    }

    public Log log(String name) {
        return new Log(root.resolve("logs").resolve(name + ".log"));
    }

    public Path data(Part part) {
        return root.resolve("data").resolve(part.word());
    }

    public Path builds(Part part) {
        return root.resolve("builds").resolve(part.word());
    }

    /** Programs that all of a user's homes share, kept in this home if the user has nowhere else to write. */
    public Path cache(Variables shell) throws IOException {
        String usual = Platform.isMac() ? "Library/Caches" : ".cache";
        Path base =
                shell.path("XDG_CACHE_HOME").orElseGet(() -> shell.userHome().resolve(usual));
        Path shared = base.resolve("affectlab");
        Path nearest = Stream.of(shared, base).filter(Files::exists).findFirst().orElse(Folders.parent(base));
        Path cache = Files.isWritable(nearest) ? shared : root.resolve("cache");
        Folders.createPrivate(cache);
        return cache;
    }
}
