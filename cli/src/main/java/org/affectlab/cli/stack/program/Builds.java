package org.affectlab.cli.stack.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.affectlab.cli.files.Folders;
import org.affectlab.cli.stack.home.Home;
import org.affectlab.cli.stack.home.Part;

/** The home's own copies of the artifacts, so that a rebuild never pulls a jar from under a running process. */
public record Builds(Home home, Path cache) {
    /** The folder with a copy of the part's present build. */
    public Path copy(Artifacts artifacts, Part part) throws IOException, InterruptedException {
        if (!artifacts.built(part)) {
            throw new IOException(part.word() + " is not built");
        }
        String version = artifacts.version(part);
        Path copy = home.builds(part).resolve(version);
        Folders.createOnce(copy, draft -> {
            jars().copy(artifacts.folder(part), draft);
            if (!artifacts.version(part).equals(version)) {
                throw new IOException(part.word() + " is being rebuilt; try again when that build has finished");
            }
        });
        return copy;
    }

    public void pruneSharedJars() throws IOException {
        jars().prune();
    }

    private SharedJars jars() {
        return new SharedJars(cache.resolve("jars"));
    }

    public static Path entry(Path copy, Part part) {
        return copy.resolve(Artifacts.entry(part));
    }

    public static void deleteAllBut(Path copy) throws IOException {
        try (Stream<Path> copies = Files.list(Folders.parent(copy))) {
            for (Path other : copies.filter(folder -> !folder.equals(copy)).toList()) {
                Folders.delete(other);
            }
        }
    }
}
