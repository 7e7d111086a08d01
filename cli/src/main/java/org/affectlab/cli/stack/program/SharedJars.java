package org.affectlab.cli.stack.program;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.affectlab.cli.files.Folders;

/**
 * One copy of each library on the disk, however many services and homes run it. A home has hard links to it, so the pool
 * can lose any file at any time.
 */
record SharedJars(Path pool) {
    /** Copies a build's folder. */
    void copy(Path from, Path to) throws IOException {
        Folders.createPrivate(pool);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = to.resolve(from.relativize(file));
                Files.createDirectories(Folders.parent(target));
                if (!file.toString().endsWith(".jar") || !link(file, target)) {
                    Files.copy(file, target);
                }
            }
        }
    }

    /** False where the home is on another file system, or on one without links. */
    private boolean link(Path jar, Path target) throws IOException {
        byte[] content = Files.readAllBytes(jar);
        CRC32C checksum = new CRC32C();
        checksum.update(content);
        Path shared =
                pool.resolve(Long.toHexString(checksum.getValue()) + "-" + content.length + "-" + jar.getFileName());
        try {
            if (Files.exists(shared)) {
                Files.createLink(target, shared);
            } else {
                // The pool gets its link last, so it never offers half a file.
                Files.write(target, content);
                Files.createLink(shared, target);
            }
        } catch (FileSystemException | UnsupportedOperationException e) {
            Files.deleteIfExists(target);
            return false;
        }
        return true;
    }

    /** Removes the libraries that no home has any more. */
    void prune() throws IOException {
        Folders.createPrivate(pool);
        try (Stream<Path> jars = Files.list(pool)) {
            for (Path jar : jars.toList()) {
                try {
                    if (Files.getAttribute(jar, "unix:nlink").equals(1)) {
                        Files.delete(jar);
                    }
                } catch (NoSuchFileException ignored) {
                    // Another home pruned it first.
                }
            }
        }
    }
}
