package org.affectlab.cli.stack.supervisor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.affectlab.cli.shell.Failure;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Home;
import org.affectlab.cli.stack.home.Part;
import org.affectlab.cli.stack.home.Ports;
import org.affectlab.cli.stack.program.Artifacts;
import org.affectlab.cli.stack.program.Builds;
import org.affectlab.cli.stack.program.Kafka;
import org.affectlab.cli.stack.program.Postgres;
import org.affectlab.cli.stack.program.Program;
import org.affectlab.cli.stack.program.Service;
import org.affectlab.cli.stack.program.ServiceEnvironment;
import org.affectlab.cli.stack.program.Temporal;

/** What should be running: a program for each part, from the latest build and the latest keys. */
final class Lineup {
    private final Home home;
    private final Ports ports;
    private final Builds copies;
    private final ServiceEnvironment environment;
    private final Map<Part, Program> servers;
    private final Map<Part, Path> builds = new EnumMap<>(Part.class);

    Lineup(Home home, Ports ports, Path temporal, Artifacts artifacts, Variables shell)
            throws IOException, InterruptedException {
        this.home = home;
        this.ports = ports;
        copies = new Builds(home, home.cache(shell));
        Postgres postgres = new Postgres(home, ports, artifacts, home.cache(shell));
        environment = new ServiceEnvironment(home, ports, postgres.password(), shell);
        environment.publish();
        servers = Map.of(Part.POSTGRES, postgres, Part.TEMPORAL, new Temporal(home, ports, temporal));
        for (Part part : Part.supervised()) {
            if (!servers.containsKey(part)) {
                builds.put(part, copies.copy(artifacts, part));
            }
        }
    }

    Program program(Part part) {
        Path build = builds.get(part);
        if (build == null) {
            return Objects.requireNonNull(servers.get(part));
        }
        return part == Part.KAFKA ? new Kafka(home, ports, build) : new Service(home, ports, part, build, environment);
    }

    String launcherToken() {
        return environment.launcherToken();
    }

    /** Returns the parts that have been rebuilt. */
    List<Part> takeBuilds(Artifacts artifacts) throws InterruptedException {
        List<Part> rebuilt = new ArrayList<>();
        for (Part part : List.copyOf(builds.keySet())) {
            try {
                Path latest = copies.copy(artifacts, part);
                if (!latest.equals(builds.put(part, latest))) {
                    rebuilt.add(part);
                }
            } catch (IOException | UncheckedIOException e) {
                Supervisor.note(part.word() + " keeps its present build: " + Failure.describe(e));
            }
        }
        return rebuilt;
    }

    /** Returns the names of the variables that have changed. */
    List<String> takeProviderVariables(Variables shell) throws IOException {
        List<String> changed = environment.absorb(shell);
        environment.publish();
        return changed;
    }

    /** To be called only while the part runs from its latest build. */
    void deleteOldBuilds(Part part) throws IOException {
        Path build = builds.get(part);
        if (build != null) {
            Builds.deleteAllBut(build);
        }
    }
}
