package org.affectlab.cli.model;

import static org.affectlab.cli.model.StandInHub.COMMIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.cli.FakeServer;
import org.affectlab.cli.files.Folders;
import org.affectlab.cli.files.Meter;
import org.affectlab.cli.model.gguf.Precision;
import org.affectlab.cli.model.gguf.TinyLlama;
import org.affectlab.cli.model.hub.HubSettings;
import org.affectlab.cli.shell.Failure;
import org.affectlab.cli.shell.Variables;
import org.affectlab.contracts.json.Sha256;
import org.affectlab.contracts.local.ModelRequest;
import org.affectlab.contracts.local.Preparation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class ModelStoreTest {
    private static final String FILE = "tiny-Q8_0.gguf";

    private final StandInHub site = new StandInHub();
    private final Map<String, String> shell = new HashMap<>();
    private final List<Preparation> heard = new CopyOnWriteArrayList<>();
    private final Meter meter = new Meter(heard::add);
    private LongConsumer admit = bytes -> {};
    private byte[] gguf;

    @TempDir
    Path folder;

    @BeforeEach
    void publish() throws IOException {
        gguf = new TinyLlama().gguf(folder, Precision.Q8_0);
        site.publish(COMMIT, Map.of(FILE, gguf));
        shell.putAll(Map.of("HF_ENDPOINT", site.hub.address(), "HOME", folder.toString()));
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void downloadsOnceIntoTheHubsCacheAndKeepsToThatRevision() throws Exception {
        ModelFiles first = obtain("lab/tiny");
        site.publish("d".repeat(40), Map.of(FILE, new TinyLlama().gguf(folder, Precision.F16)));
        site.hub.asked.clear();

        assertThat(obtain("lab/tiny")).isEqualTo(first);
        assertThat(site.hub.asked).isEmpty();
        assertThat(first.parts()).containsExactly(cached("snapshots/" + COMMIT + "/" + FILE));
        assertThat(cached("blobs/" + Sha256.hex(gguf))).hasBinaryContent(gguf);
        assertThat(first.sha256(meter)).isEqualTo(Sha256.hex(gguf));
        assertThat(first.revision()).isEqualTo(COMMIT);
        assertThat(heard).contains(new Preparation("Downloading " + FILE + " of lab/tiny", gguf.length, gguf.length));
    }

    @Test
    void twoAtOnceShareOneDownload() throws Exception {
        FutureTask<ModelFiles> other = new FutureTask<>(() -> obtain("lab/tiny:Q8_0"));
        new Thread(other).start();

        assertThat(obtain("lab/tiny").parts()).isEqualTo(other.get().parts());
        assertThat(site.storage.asked).hasSize(1);
    }

    @Test
    void aCutDownloadGoesOnFromWhereItWasEvenAfterGivingUp() throws Exception {
        site.storage.on("GET /" + FILE, StandInHub.cutAfter(1000, gguf), StandInHub.refusal(503, ""));
        assertRefused("lab/tiny", "Cannot download lab/tiny", "HTTP 503");

        site.storage.on("GET /" + FILE, StandInHub.ranged(gguf));
        site.storage.asked.clear();

        assertThat(obtain("lab/tiny").parts().get(0)).hasBinaryContent(gguf);
        assertThat(site.storage.asked)
                .extracting(asked -> asked.headers().getFirst("Range"))
                .containsExactly("bytes=1000-");
    }

    @Test
    void aServerThatIgnoresRangesStartsOver() throws Exception {
        site.storage.on("GET /" + FILE, StandInHub.cutAfter(1000, gguf), FakeServer.answer(200, gguf));

        assertThat(obtain("lab/tiny").parts().get(0)).hasBinaryContent(gguf);
    }

    @Test
    void aFileThatArrivesWrongOrRotsIsNeverUsed() throws Exception {
        site.storage.on("GET /" + FILE, FakeServer.answer(200, new byte[gguf.length]), StandInHub.ranged(gguf));
        assertRefused("lab/tiny", "another hash");

        Files.write(obtain("lab/tiny").parts().get(0), new byte[7]);
        assertRefused("lab/tiny", "was damaged");

        assertThat(obtain("lab/tiny").parts().get(0)).hasBinaryContent(gguf);
    }

    @ParameterizedTest
    @CsvSource({"HF_TOKEN, hf_exported", "HF_OTHER, hf_saved"})
    void theTokenGoesToTheHubAlone(String variable, String sent) throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("hf")).resolve("token"), "hf_saved\n");
        shell.putAll(Map.of(variable, "hf_exported", "HF_HOME", folder + "/hf"));

        assertThat(obtain("lab/tiny").parts().get(0)).startsWith(folder.resolve("hf/hub"));
        assertThat(site.hub.asked)
                .extracting(asked -> asked.headers().getFirst("Authorization"))
                .containsOnly("Bearer " + sent);
        assertThat(site.storage.asked)
                .singleElement()
                .matches(asked -> !asked.headers().containsKey("Authorization"));
    }

    @Test
    void offlineUsesWhatTheHubsOwnClientLeftAndNothingElse() throws Exception {
        obtain("lab/tiny");
        Folders.delete(folder.resolve("models"));
        shell.put("HF_HUB_OFFLINE", "1");
        site.hub.asked.clear();
        assertRefused("lab/tiny", "HF_HUB_OFFLINE is set");

        Files.writeString(Files.createDirectory(cached("refs")).resolve("main"), COMMIT);

        assertThat(obtain("lab/tiny").revision()).isEqualTo(COMMIT);
        assertThat(site.hub.asked).isEmpty();
    }

    @Test
    void noNetwork() {
        site.hub.close();

        assertRefused("lab/tiny", "Cannot download lab/tiny", "check the network");
    }

    @ParameterizedTest
    @CsvSource({
        "401, RepoNotFound, '', has no repository lab/tiny",
        "404, RepoNotFound, hf_valid, has no repository lab/tiny",
        "401, '', hf_revoked, does not accept your token",
        "403, '', '', forbids the download"
    })
    void aRepositoryThatCannotBeSeen(int status, String code, String token, String words) {
        shell.put("HF_TOKEN", token);
        site.hub.on(StandInHub.INFO, StandInHub.refusal(status, code));

        assertRefused("lab/tiny", words);
    }

    @Test
    void aGatedRepositoryWhetherOrNotItHidesItsHashes() {
        site.hub.on(StandInHub.resolve(COMMIT, FILE), StandInHub.refusal(403, "GatedRepo"));
        assertRefused("lab/tiny", "is gated", "HF_TOKEN");

        site.list(COMMIT, List.of(StandInHub.large(FILE, 9, "*".repeat(64))));
        assertRefused("lab/tiny", "is gated");
    }

    @Test
    void tooLittleDiskOrMemoryIsSaidBeforeAnythingIsDownloaded() {
        site.list(COMMIT, List.of(StandInHub.large(FILE, 1L << 60, "a".repeat(64))));
        shell.put("HF_HUB_CACHE", folder + "/small");
        assertRefused("lab/tiny", "of disk", folder + "/small", "HF_HUB_CACHE");

        admit = bytes -> {
            throw new Failure("No memory for " + bytes + ".");
        };
        assertRefused("lab/tiny", "No memory for " + (1L << 60));
        assertThat(site.storage.asked).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''               | m-Q8_0.gguf m-Q4_K_M.gguf m-Q2_K.gguf     | m-Q4_K_M.gguf
            ''               | m-f16.gguf m-q8_0.gguf                    | m-q8_0.gguf
            ''               | m.gguf mmproj-Q8_0.gguf m.imatrix.gguf    | m.gguf
            :f16             | m-BF16.gguf m.F16.gguf mmproj-F16.gguf    | m.F16.gguf
            :Q6_K            | m-Q6_K.gguf m-Q6_K_L.gguf                 | m-Q6_K.gguf
            :m-Q8_0.gguf     | m-Q8_0.gguf mx-Q8_0.gguf                  | m-Q8_0.gguf
            """)
    void choosesByQuantisation(String suffix, String files, String chosen) throws Exception {
        offer(files);

        assertThat(obtain("lab/tiny" + suffix).name()).isEqualTo(chosen);
        assertThat(site.storage.asked).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''      | pytorch_model.bin mmproj-F16.gguf | has no model in GGUF
            ''      | m-Q2_K.gguf m-Q3_K_S.gguf         | several GGUFs that could be meant
            ''      | a-Q8_0.gguf b-Q8_0.gguf           | one of a-Q8_0.gguf, b-Q8_0.gguf
            :Q5_0   | m-Q8_0.gguf                       | has no GGUF in Q5_0
            ''      | m-00001-of-00002.gguf             | lacks some of the 2 parts
            :Q4_K_M | model.safetensors                 | only to Q8_0 or F16
            ''      | ../m.gguf                         | has no model in GGUF
            """)
    void neverGuessesWhichFileIsMeant(String suffix, String files, String words) {
        offer(files);

        assertRefused("lab/tiny" + suffix, words);
        assertThat(site.storage.asked).isEmpty();
    }

    @Test
    void aModelInPartsComesWhole() throws Exception {
        byte[] rest = "the other tensors".getBytes(StandardCharsets.UTF_8);
        site.publish(COMMIT, Map.of("Q8_0/m-Q8_0-00001-of-00002.gguf", gguf, "Q8_0/m-Q8_0-00002-of-00002.gguf", rest));

        ModelFiles files = obtain("lab/tiny");

        assertThat(files.bytes()).isEqualTo(gguf.length + rest.length);
        assertThat(files.sha256(meter))
                .isEqualTo(Sha256.hex((Sha256.hex(gguf) + Sha256.hex(rest)).getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void safetensorsAreConvertedOnceAndNotNeededAgain() throws Exception {
        site.publish(COMMIT, new TinyLlama().files());
        ModelFiles first = obtain("lab/tiny");
        site.hub.close();
        Folders.delete(folder.resolve(".cache"));

        assertThat(obtain("lab/tiny")).isEqualTo(first);
        assertThat(first.converted()).isTrue();
        assertThat(first.parts().get(0)).hasFileName(FILE).hasBinaryContent(gguf);
    }

    @Test
    void anotherArchitectureIsRefusedBeforeItsWeightsAreDownloaded() {
        TinyLlama other = new TinyLlama();
        other.config.putArray("architectures").add("GemmaForCausalLM");
        site.publish(COMMIT, other.files());

        assertRefused("lab/tiny", "its architecture is GemmaForCausalLM", "-GGUF");
        assertThat(site.storage.asked).isEmpty();
    }

    @Test
    void anOperatorsFileMustBeAChatModelInGguf() throws IOException {
        Path page = Files.writeString(folder.resolve("page.gguf"), "<html>Not found</html>");
        Path base = Files.writeString(
                folder.resolve("base.gguf"),
                new String(gguf, StandardCharsets.ISO_8859_1).replace("chat_template", "chat_xxxxxxxx"),
                StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> obtain("mine", page.toString())).hasMessageContaining("cannot be read as a GGUF");
        assertThatThrownBy(() -> obtain("mine", base.toString())).hasMessageContaining("no chat template");
    }

    private void offer(String files) {
        site.publish(COMMIT, Stream.of(files.split(" ")).collect(Collectors.toMap(name -> name, name -> gguf)));
    }

    private void assertRefused(String name, String... words) {
        assertThatThrownBy(() -> obtain(name))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll(words)
                .message()
                .as("one sentence")
                .endsWith(".")
                .doesNotContain(". ", "\n");
    }

    private Path cached(String path) {
        return folder.resolve(".cache/huggingface/hub/models--lab--tiny").resolve(path);
    }

    private ModelFiles obtain(String name) throws Exception {
        return obtain(name, null);
    }

    private ModelFiles obtain(String name, String file) throws Exception {
        return new ModelStore(folder.resolve("models"), new HubSettings(new Variables(shell)), meter, admit)
                .obtain(new ModelRequest(name, file, 8192, 1, null));
    }
}
