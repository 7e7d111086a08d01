package org.affectlab.cli.model;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.affectlab.cli.files.Checksums;
import org.affectlab.cli.files.Meter;
import org.affectlab.cli.model.gguf.GgufHeader;
import org.affectlab.cli.shell.Failure;
import org.affectlab.contracts.json.Sha256;
import org.jspecify.annotations.Nullable;

/**
 * A chat model's GGUF on this machine, in one part or several.
 *
 * @param revision the commit that it came from; absent for an operator's own
 */
public record ModelFiles(
        List<Path> parts, GgufHeader header, @Nullable String revision, boolean converted) {
    static ModelFiles at(Path file, @Nullable String revision, boolean converted) {
        List<Path> parts = Shards.of(file.toString()).stream().map(Path::of).toList();
        GgufHeader header;
        try {
            header = GgufHeader.read(parts.get(0));
        } catch (IOException e) {
            throw new Failure(file + " cannot be read as a GGUF file (" + Failure.describe(e) + ").");
        }
        if (!header.hasChatTemplate()) {
            // llama-server would make one up, and every reply would be to a prompt that the model was not tuned for.
            throw new Failure(file.getFileName() + " has no chat template: choose a model that is tuned for chat, as"
                    + " those with Instruct in their names are.");
        }
        return new ModelFiles(parts, header, revision, converted);
    }

    public String name() {
        return String.valueOf(parts.get(0).getFileName());
    }

    public long bytes() {
        return parts.stream().mapToLong(part -> part.toFile().length()).sum();
    }

    public String sha256(Meter meter) throws IOException {
        StringBuilder hashes = new StringBuilder();
        for (Path part : parts) {
            hashes.append(Checksums.sha256(part, String.valueOf(part.getFileName()), meter));
        }
        return parts.size() == 1
                ? hashes.toString()
                : Sha256.hex(hashes.toString().getBytes(StandardCharsets.US_ASCII));
    }

    public List<Checksums.Stamp> stamps() throws IOException {
        List<Checksums.Stamp> stamps = new ArrayList<>();
        for (Path part : parts) {
            stamps.add(Checksums.Stamp.of(part));
        }
        return stamps;
    }
}
