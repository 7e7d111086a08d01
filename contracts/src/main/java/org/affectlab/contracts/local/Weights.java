package org.affectlab.contracts.local;

import org.jspecify.annotations.Nullable;

/**
 * Exactly what answered as a local model.
 *
 * @param model its name in the campaign
 * @param file the GGUF's name, without a folder; the first, if it comes in parts
 * @param sha256 the file's; for several parts, that of their hashes written one after the other
 * @param revision the repository's commit; absent for an operator's own file
 * @param converted whether affectlab made the file from the repository's safetensors
 * @param server the build of llama.cpp
 */
public record Weights(
        String model,
        String file,
        String sha256,
        String quantisation,
        @Nullable String revision,
        boolean converted,
        String server,
        int contextTokens) {
    private static final int SHORT_HASH = 12;

    /** What a reply gives as its model's version. */
    public String version() {
        return file + "@" + sha256.substring(0, SHORT_HASH);
    }
}
