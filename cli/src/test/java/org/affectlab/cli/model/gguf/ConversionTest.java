package org.affectlab.cli.model.gguf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected bytes are from NumPy and from llama.cpp's Python package, gguf. */
class ConversionTest {
    private final TinyLlama model = new TinyLlama();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "1, 3c00",
        "-2.5, c100",
        "0.1, 2e66",
        "65504, 7bff",
        "6e-8, 0001",
        "6.1e-5, 03ff",
        "1.00048828125, 3c00",
        "1.00146484375, 3c02",
        "2047.9, 6800",
        "0, 0000"
    })
    void halvesRoundAsNumPyDoes(float value, String bits) {
        short half = Half.of(value);

        assertThat(HexFormat.of().toHexDigits(half)).isEqualTo(bits);
        assertThat(Half.of(Half.toFloat(half))).isEqualTo(half);
    }

    @ParameterizedTest
    @CsvSource({"65520", "NaN", "-Infinity"})
    void aWeightThatWouldBecomeInfiniteIsRefused(float value) {
        assertThatThrownBy(() -> Half.of(value)).isInstanceOf(Unconvertible.class);
    }

    @Test
    void aBlockIsQuantisedAsLlamaCppDoes() {
        float[] row = new float[32];
        for (int i = 0; i < row.length; i++) {
            row[i] = (i - 13) * 0.37f;
        }
        ByteBuffer block = ByteBuffer.allocate(34).order(ByteOrder.LITTLE_ENDIAN);

        Precision.Q8_0.encode(row, block);

        assertThat(block.array())
                .asHexString()
                .isEqualToIgnoringCase("b62aa4abb2b9c1c8cfd6dde4ebf2f900070e151c232a31383f474e555c636a71787f");
    }

    @Test
    void theKeysRowsAreInterleavedWithinEachHeadAndTheValuesAreNot() throws IOException {
        byte[] gguf = model.gguf(folder, Precision.F16);

        assertThat(HexFormat.of().formatHex(gguf))
                .contains(rows(0, 2, 1, 3, 4, 6, 5, 7) + rows(0, 1, 2, 3, 4, 5, 6, 7));
    }

    @Test
    void theHeaderReadsBack() throws IOException {
        GgufHeader header = GgufHeader.read(Files.write(folder.resolve("m.gguf"), model.gguf(folder, Precision.Q8_0)));

        assertThat(header.quantisation()).hasValue("Q8_0");
        assertThat(header.trainedContext()).hasValue(4096L);
        assertThat(header.cacheBytesPerToken()).isEqualTo(32);
        assertThat(header.numbers()).containsEntry("tokenizer.ggml.eos_token_id", 3L);
        assertThat(header.texts())
                .containsEntry("tokenizer.ggml.pre", "gpt-2")
                .containsEntry("tokenizer.chat_template", "{{ messages }}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            config    | {"architectures": ["Qwen2ForCausalLM"]}                 | architecture is Qwen2ForCausalLM
            config    | {"rope_scaling": {"rope_type": "llama3"}}               | rotary positions
            config    | {"rope_parameters": {"rope_type": "yarn"}}              | rotary positions
            config    | {"attention_bias": true}                                | biases
            config    | {"hidden_act": "gelu"}                                  | activation
            config    | {"quantization_config": {"bits": 4}}                    | quantised already
            config    | {"tie_word_embeddings": false}                          | lacks lm_head.weight
            config    | {"num_key_value_heads": 4}                              | lacks model.layers.0.self_attn.k_proj
            config    | {"vocab_size": 3}                                       | more tokens than embeddings
            tokenizer | {"pre_tokenizer": {"type": "Metaspace"}}                | splits words
            tokenizer | {"normalizer": {"type": "NFC"}}                         | rewrites the text
            tokenizer | {"model": {"type": "Unigram"}}                          | byte-level BPE
            settings  | {"chat_template": null}                                 | chat template
            settings  | {"eos_token": null}                                     | ends a reply
            """)
    void whatCannotBeConvertedFaithfullyIsRefused(String file, String change, String reason) {
        Map.of("config", model.config, "tokenizer", model.tokenizer, "settings", model.settings)
                .get(file)
                .setAll(TinyLlama.parse(change));

        assertThatThrownBy(() -> model.gguf(folder, Precision.Q8_0))
                .isInstanceOf(Unconvertible.class)
                .hasMessageContaining(reason);
    }

    @Test
    void noWeightIsDroppedUnnoticed() {
        model.tensors.put("model.layers.0.self_attn.q_norm.weight", List.of(4));

        assertThatThrownBy(() -> model.gguf(folder, Precision.Q8_0)).hasMessageContaining("q_norm");
    }

    private static String rows(int... numbers) {
        List<String> littleEndian = List.of("0000", "003c", "0040", "0042", "0044", "0045", "0046", "0047");
        StringBuilder hex = new StringBuilder();
        for (int number : numbers) {
            hex.append(littleEndian.get(number).repeat(TinyLlama.WIDTH));
        }
        return hex.toString();
    }
}
