package org.affectlab.cli.stack.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.cli.shell.Failure;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Log;

/** Whichever client of conda-forge the user has, run with their settings and without their providers' keys. */
record Conda(Path client, Variables shell) {
    static Optional<Conda> find(Variables shell) {
        return Stream.of("micromamba", "mamba", "conda")
                .flatMap(client -> shell.onPath(client).stream())
                .findFirst()
                .map(client -> new Conda(client, shell));
    }

    String name() {
        return String.valueOf(client.getFileName());
    }

    void install(String specification, Path environment, Log log) throws IOException, InterruptedException {
        ProcessBuilder create = new ProcessBuilder(
                client.toString(),
                "create",
                "--yes",
                "--quiet",
                "--prefix",
                environment.toString(),
                "--override-channels",
                "--channel",
                "conda-forge",
                specification);
        create.environment().clear();
        create.environment().putAll(shell.named(ProviderVariables.usual().negate()));
        Process process = log.capture(create).start();
        try {
            process.getOutputStream().close();
            if (process.waitFor() != 0) {
                throw new Failure(name() + " could not install " + specification);
            }
        } finally {
            process.destroy();
        }
    }
}
