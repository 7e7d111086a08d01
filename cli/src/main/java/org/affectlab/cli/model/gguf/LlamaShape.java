package org.affectlab.cli.model.gguf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The network that a {@code config.json} of the plain Llama architecture describes. */
record LlamaShape(JsonNode config) {
    /** A tensor that the network has: its names in the two formats, and its size. */
    record Slot(String stored, String gguf, List<Integer> shape, IntUnaryOperator sourceRow) {
        Slot(String stored, String gguf, Integer... shape) {
            this(stored, gguf, List.of(shape), IntUnaryOperator.identity());
        }
    }

    static final String OUTPUT = "lm_head.weight";

    LlamaShape {
        String architecture = config.at("/architectures/0").asText("not stated");
        Unconvertible.unless(architecture.equals("LlamaForCausalLM"), "its architecture is " + architecture);
        Unconvertible.unless(!config.has("quantization_config"), "its weights are quantised already");
        Unconvertible.unless(!config.has("auto_map"), "it brings code of its own");
        Unconvertible.unless(config.path("hidden_act").asText("silu").equals("silu"), "its activation is not SiLU");
        Unconvertible.unless(
                !config.path("attention_bias").asBoolean()
                        && !config.path("mlp_bias").asBoolean(),
                "its layers have biases");
        Unconvertible.unless(
                !config.hasNonNull("rope_scaling")
                        && config.at("/rope_parameters/rope_type")
                                .asText("default")
                                .equals("default")
                        && !config.path("rope_interleaved").asBoolean()
                        && config.path("partial_rotary_factor").asDouble(1) == 1,
                "it scales or rearranges its rotary positions");
    }

    int vocabulary() {
        return size("vocab_size");
    }

    boolean sharesEmbeddings() {
        return config.path("tie_word_embeddings").asBoolean();
    }

    /** The defaults are those of transformers' {@code LlamaConfig}. */
    Map<String, Object> metadata() {
        double ropeBase = config.at("/rope_parameters/rope_theta")
                .asDouble(config.path("rope_theta").asDouble(10_000));
        Map<String, Object> metadata = new LinkedHashMap<>();
        metadata.put("general.architecture", "llama");
        metadata.put("llama.vocab_size", vocabulary());
        metadata.put("llama.block_count", size("num_hidden_layers"));
        metadata.put("llama.context_length", size("max_position_embeddings"));
        metadata.put("llama.embedding_length", size("hidden_size"));
        metadata.put("llama.feed_forward_length", size("intermediate_size"));
        metadata.put("llama.attention.head_count", heads());
        metadata.put("llama.attention.head_count_kv", keyHeads());
        metadata.put("llama.attention.key_length", headWidth());
        metadata.put("llama.attention.value_length", headWidth());
        metadata.put("llama.attention.layer_norm_rms_epsilon", (float)
                config.path("rms_norm_eps").asDouble(1e-6));
        metadata.put("llama.rope.dimension_count", headWidth());
        metadata.put("llama.rope.freq_base", (float) ropeBase);
        return metadata;
    }

    List<Slot> slots() {
        int width = size("hidden_size");
        int inner = size("intermediate_size");
        int queries = heads() * headWidth();
        int keys = keyHeads() * headWidth();
        List<Slot> slots = new ArrayList<>();
        slots.add(new Slot("model.embed_tokens.weight", "token_embd.weight", vocabulary(), width));
        for (int layer = 0; layer < size("num_hidden_layers"); layer++) {
            for (Slot part : List.of(
                    new Slot("input_layernorm", "attn_norm", width),
                    new Slot("self_attn.q_proj", "attn_q", List.of(queries, width), this::rotaryRow),
                    new Slot("self_attn.k_proj", "attn_k", List.of(keys, width), this::rotaryRow),
                    new Slot("self_attn.v_proj", "attn_v", keys, width),
                    new Slot("self_attn.o_proj", "attn_output", width, queries),
                    new Slot("post_attention_layernorm", "ffn_norm", width),
                    new Slot("mlp.gate_proj", "ffn_gate", inner, width),
                    new Slot("mlp.up_proj", "ffn_up", inner, width),
                    new Slot("mlp.down_proj", "ffn_down", width, inner))) {
                slots.add(new Slot(
                        "model.layers." + layer + "." + part.stored() + ".weight",
                        "blk." + layer + "." + part.gguf() + ".weight",
                        part.shape(),
                        part.sourceRow()));
            }
        }
        slots.add(new Slot("model.norm.weight", "output_norm.weight", width));
        if (!sharesEmbeddings()) {
            slots.add(new Slot(OUTPUT, "output.weight", vocabulary(), width));
        }
        return slots;
    }

    /** transformers rotates each row of a head with the one half a head away, and llama.cpp with its neighbour. */
    private int rotaryRow(int row) {
        int within = row % headWidth();
        return row - within + (within % 2) * (headWidth() / 2) + within / 2;
    }

    private int heads() {
        return size("num_attention_heads");
    }

    private int keyHeads() {
        return config.path("num_key_value_heads").asInt(heads());
    }

    private int headWidth() {
        return config.path("head_dim").asInt(size("hidden_size") / heads());
    }

    private int size(String name) {
        int size = config.path(name).asInt();
        if (size <= 0) {
            throw new Unconvertible("its config.json does not state " + name);
        }
        return size;
    }
}
