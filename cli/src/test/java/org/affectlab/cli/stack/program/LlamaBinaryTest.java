package org.affectlab.cli.stack.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.affectlab.cli.FakeServer;
import org.affectlab.cli.files.Meter;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Log;
import org.affectlab.contracts.json.Sha256;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LlamaBinaryTest {
    @TempDir
    Path folder;

    private final FakeServer github = new FakeServer();

    @AfterEach
    void stop() {
        github.close();
    }

    @Test
    void prefersCondaWhichSeesNoKeys() throws Exception {
        conda(
                "/bin/mkdir -p \"$5/bin\"; cd \"$5/bin\"; echo \"$8 $HF_TOKEN.\" > llama-server; /bin/chmod +x llama-server");

        assertThat(install()).isExecutable().hasContent("conda-forge .");
        assertThat(github.asked).isEmpty();
    }

    @Test
    void fallsBackToAVerifiedReleaseAndKeepsIt() throws Exception {
        conda("exit 1");
        byte[] archive = TemporalBinaryTest.archive("llama-b9222/llama-server");
        publish(archive, Sha256.hex(archive));

        assertThat(install()).isExecutable().hasContent("x").isEqualTo(install());
        assertThat(github.asked).hasSize(2);
    }

    @Test
    void keepsNothingOfADamagedReleaseAndSaysWhatToInstall() throws IOException {
        publish(TemporalBinaryTest.archive("llama-server"), "0".repeat(64));

        assertThatThrownBy(this::install).hasMessageContainingAll("wrong checksum", "brew install llama.cpp");
        assertThat(folder.resolve("cache/llama.cpp")).doesNotExist();
    }

    private void conda(String script) throws IOException {
        Path conda = Files.writeString(folder.resolve("conda"), "#!/bin/sh\n" + script + "\n");
        assertThat(conda.toFile().setExecutable(true)).isTrue();
    }

    private void publish(byte[] archive, String sha256) {
        Map<String, String> asset = Map.of(
                "name", LlamaBinary.archiveName(),
                "digest", "sha256:" + sha256,
                "browser_download_url", github.address() + "/archive");
        github.on("GET /tags/b9222", FakeServer.json(200, Map.of("assets", List.of(Map.of("name", "other"), asset))));
        github.on("GET /archive", FakeServer.answer(200, archive));
    }

    private Path install() throws Exception {
        Variables shell = new Variables(Map.of("PATH", folder.toString(), "HF_TOKEN", "hf_secret"));
        return new LlamaBinary(shell, folder.resolve("cache"), github.address())
                .findOrInstall(new Meter(step -> {}), new Log(folder.resolve("log")));
    }
}
