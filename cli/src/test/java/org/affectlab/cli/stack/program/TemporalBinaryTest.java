package org.affectlab.cli.stack.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.affectlab.cli.FakeServer;
import org.affectlab.cli.Screen;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Log;
import org.affectlab.contracts.json.Sha256;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporalBinaryTest {
    @TempDir
    Path folder;

    private final FakeServer releases = new FakeServer();

    @AfterEach
    void stop() {
        releases.close();
    }

    @Test
    void fallsBackFromCondaToAVerifiedReleaseAndKeepsIt() throws Exception {
        Path conda = Files.writeString(folder.resolve("conda"), "#!/bin/sh\nexit 1\n");
        assertThat(conda.toFile().setExecutable(true)).isTrue();
        byte[] archive = archive("temporal");
        publish(archive, Sha256.hex(archive));

        assertThat(install()).isExecutable().hasContent("x").isEqualTo(install());
        assertThat(releases.asked).hasSize(2);
    }

    @Test
    void keepsNothingOfATamperedReleaseAndSaysWhatToInstall() throws IOException {
        publish(archive("temporal"), "0".repeat(64));

        assertThatThrownBy(this::install).hasMessageContainingAll("wrong checksum", "temporalio-cli");
        assertThat(folder.resolve("cache")).isEmptyDirectory();
    }

    private Path install() throws Exception {
        return new TemporalBinary(
                        new Variables(Map.of("PATH", folder.toString())), folder.resolve("cache"), releases.address())
                .findOrInstall(new Screen().terminal(false), new Log(folder.resolve("log")));
    }

    private void publish(byte[] archive, String sha256) {
        releases.on(
                "GET /v1.7.0/checksums.txt",
                FakeServer.text("ab  other.zip\n" + sha256 + "  " + TemporalBinary.archiveName() + "\n"));
        releases.on("GET /v1.7.0/" + TemporalBinary.archiveName(), FakeServer.answer(200, archive));
    }

    static byte[] archive(String program) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            TarArchiveEntry entry = new TarArchiveEntry(program);
            entry.setMode(0b111_101_101);
            entry.setSize(1);
            tar.putArchiveEntry(entry);
            tar.write('x');
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }
}
