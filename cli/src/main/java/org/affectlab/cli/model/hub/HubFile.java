package org.affectlab.cli.model.hub;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.affectlab.cli.files.Checksums;
import org.affectlab.cli.files.Meter;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One file of a repository.
 *
 * @param hash the SHA-256 of a large file, and Git's own hash of a small one
 */
public record HubFile(String path, long size, String hash) {
    private static final int GIT_HASH_LENGTH = 40;

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The hub shows stars for the hashes of a gated repository. */
    boolean hasHash() {
        return hash.matches("[0-9a-f]{40}|[0-9a-f]{64}");
    }

    boolean matches(Path file, Meter meter) throws IOException {
        if (hash.length() != GIT_HASH_LENGTH) {
            return hash.equals(Checksums.sha256(file, name(), meter));
        }
        MessageDigest digest = DigestUtils.getSha1Digest();
        digest.update(("blob " + size + "\0").getBytes(StandardCharsets.US_ASCII));
        return hash.equals(HexFormat.of().formatHex(DigestUtils.digest(digest, file)));
    }
}
