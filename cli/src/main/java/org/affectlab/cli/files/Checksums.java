package org.affectlab.cli.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.affectlab.contracts.json.Sha256;
import org.affectlab.contracts.local.Preparation;

/** Hashes of files so large that a process reads each only once, for as long as it stays the same. */
public final class Checksums {
    private static final Map<Stamp, String> KNOWN = new ConcurrentHashMap<>();

    /** Changes when the file's content does, but not with its name. */
    public record Stamp(Object inode, long size, FileTime modified) {
        public static Stamp of(Path file) throws IOException {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(now.fileKey(), now.size(), now.lastModifiedTime());
        }
    }

    private Checksums() {}

    public static String sha256(Path file, String shownAs, Meter meter) throws IOException {
        Stamp stamp = Stamp.of(file);
        String hash = KNOWN.get(stamp);
        if (hash == null) {
            MessageDigest digest = Sha256.digest();
            OutputStream hashing = new DigestOutputStream(OutputStream.nullOutputStream(), digest);
            Files.copy(file, meter.counting(hashing, new Preparation("Checking " + shownAs, 0, stamp.size())));
            hash = HexFormat.of().formatHex(digest.digest());
            KNOWN.put(stamp, hash);
        }
        return hash;
    }
}
