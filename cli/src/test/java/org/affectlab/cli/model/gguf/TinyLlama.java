package org.affectlab.cli.model.gguf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.json.Json;

/** The files of a model with one layer, as transformers saves them. Each weight is the number of its row. */
public final class TinyLlama {
    static final int WIDTH = 32;

    public final ObjectNode config = parse("""
            {"architectures": ["LlamaForCausalLM"], "vocab_size": 5, "hidden_size": 32, "intermediate_size": 32,
             "num_hidden_layers": 1, "num_attention_heads": 8, "num_key_value_heads": 2, "rope_scaling": null,
             "max_position_embeddings": 4096, "tie_word_embeddings": true}""");
    final ObjectNode tokenizer = parse("""
            {"added_tokens": [{"id": 3, "content": "<end>", "special": true}], "normalizer": null,
             "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false},
             "model": {"type": "BPE", "vocab": {"a": 0, "b": 1, "ab": 2}, "merges": [["a", "b"]]}}""");
    final ObjectNode settings = parse("""
            {"eos_token": {"content": "<end>"}, "chat_template": "{{ messages }}"}""");
    final Map<String, List<Integer>> tensors = new LinkedHashMap<>();

    public TinyLlama() {
        tensors.put("model.embed_tokens.weight", List.of(5, WIDTH));
        tensors.put("model.norm.weight", List.of(WIDTH));
        for (String name : List.of("input_layernorm", "post_attention_layernorm")) {
            tensors.put("model.layers.0." + name + ".weight", List.of(WIDTH));
        }
        for (String name : List.of("self_attn.k_proj", "self_attn.v_proj")) {
            tensors.put("model.layers.0." + name + ".weight", List.of(8, WIDTH));
        }
        for (String name :
                List.of("self_attn.q_proj", "self_attn.o_proj", "mlp.gate_proj", "mlp.up_proj", "mlp.down_proj")) {
            tensors.put("model.layers.0." + name + ".weight", List.of(WIDTH, WIDTH));
        }
    }

    public Map<String, byte[]> files() {
        return Map.of(
                "config.json", Json.bytes(config),
                "tokenizer.json", Json.bytes(tokenizer),
                "tokenizer_config.json", Json.bytes(settings),
                "model.safetensors", safetensors());
    }

    public byte[] gguf(Path scratch, Precision precision) throws IOException {
        Map<String, Path> saved = new HashMap<>();
        for (Map.Entry<String, byte[]> file : files().entrySet()) {
            saved.put(file.getKey(), Files.write(scratch.resolve(file.getKey()), file.getValue()));
        }
        ByteArrayOutputStream gguf = new ByteArrayOutputStream();
        new Conversion(saved, precision).write(List.of(saved.get("model.safetensors")), gguf);
        return gguf.toByteArray();
    }

    private byte[] safetensors() {
        ObjectNode header = Json.MAPPER.createObjectNode();
        ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        tensors.forEach((name, shape) -> {
            int start = data.position();
            for (int i = 0; i < shape.stream().reduce(1, Math::multiplyExact); i++) {
                int row = i / WIDTH;
                data.putShort((short) (Float.floatToIntBits(row) >>> 16));
            }
            header.putPOJO(
                    name, Map.of("dtype", "BF16", "shape", shape, "data_offsets", List.of(start, data.position())));
        });
        byte[] json = Json.bytes(header);
        return ByteBuffer.allocate(Long.BYTES + json.length + data.position())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(json.length)
                .put(json)
                .put(data.flip())
                .array();
    }

    static ObjectNode parse(String json) {
        return Json.read(json.getBytes(StandardCharsets.UTF_8), ObjectNode.class);
    }
}
