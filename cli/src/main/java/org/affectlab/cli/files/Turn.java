package org.affectlab.cli.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The sole right to fill one place in a cache that threads, and the supervisors of several homes, share. */
public final class Turn {
    private static final long POLL_MILLIS = 200;

    /** A file lock belongs to the whole process, and closing any channel to the file would end it. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private Turn() {}

    /** Does the work that leads to {@code goal} once no one else is at it. */
    public static void take(Path goal, Meter meter, Folders.Filler work) throws IOException, InterruptedException {
        Path file = Path.of(goal + ".affectlab-lock");
        Files.createDirectories(Folders.parent(file));
        while (!HELD_HERE.add(file)) {
            await(meter);
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            while (channel.tryLock() == null) {
                await(meter);
            }
            work.fill(goal);
        } finally {
            HELD_HERE.remove(file);
        }
    }

    private static void await(Meter meter) throws InterruptedException {
        meter.begin("Waiting for another campaign that is getting the same files");
        Thread.sleep(POLL_MILLIS);
    }
}
