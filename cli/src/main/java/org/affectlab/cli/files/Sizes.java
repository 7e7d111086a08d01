package org.affectlab.cli.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.affectlab.cli.shell.Failure;

/** Amounts of bytes, in the decimal units that Hugging Face shows. */
public final class Sizes {
    /** The databases may well be on the same disk. */
    private static final long SPARE_BYTES = 500_000_000;

    private Sizes() {}

    public static String inWords(long bytes) {
        return bytes < 1e9
                ? String.format(Locale.ROOT, "%.0f MB", bytes / 1e6)
                : String.format(Locale.ROOT, "%,.1f GB", bytes / 1e9);
    }

    /** {@code variable} is the one that moves the folder. */
    public static void requireRoom(Path folder, long bytes, String purpose, String variable) throws IOException {
        long free = Files.getFileStore(Files.createDirectories(folder)).getUsableSpace();
        if (bytes > 0 && bytes > free - SPARE_BYTES) {
            throw new Failure(purpose + " needs " + inWords(bytes + SPARE_BYTES) + " of disk, and " + folder + " has "
                    + inWords(free) + " free: make room, or set " + variable + " to a folder on another disk.");
        }
    }
}
