package org.affectlab.cli.model.gguf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A byte-level BPE tokenizer, as llama.cpp wants it described.
 *
 * @param tokenizer {@code tokenizer.json}
 * @param settings {@code tokenizer_config.json}
 */
record Vocabulary(JsonNode tokenizer, JsonNode settings) {
    private static final int NORMAL = 1;
    private static final int CONTROL = 3;
    private static final int USER_DEFINED = 4;
    private static final int UNUSED = 5;

    private record Token(String text, int type) {}

    Vocabulary {
        JsonNode model = tokenizer.path("model");
        Unconvertible.unless(
                model.path("type").asText().equals("BPE")
                        && !model.path("merges").isEmpty()
                        && !model.path("byte_fallback").asBoolean()
                        && !model.path("ignore_merges").asBoolean()
                        && model.path("continuing_subword_prefix").asText("").isEmpty()
                        && model.path("end_of_word_suffix").asText("").isEmpty(),
                "its tokenizer is not plain byte-level BPE");
        Unconvertible.unless(!tokenizer.hasNonNull("normalizer"), "its tokenizer rewrites the text first");
    }

    /** @param size the rows of the embedding, which are often more than the tokens */
    Map<String, Object> metadata(int size) {
        List<Token> tokens = tokens(size);
        List<String> texts = tokens.stream().map(Token::text).toList();
        Map<String, Object> metadata = new LinkedHashMap<>();
        metadata.put("tokenizer.ggml.model", "gpt2");
        metadata.put("tokenizer.ggml.pre", splitter());
        metadata.put("tokenizer.ggml.tokens", texts);
        metadata.put(
                "tokenizer.ggml.token_type", tokens.stream().map(Token::type).toList());
        metadata.put("tokenizer.ggml.merges", merges());
        Unconvertible.unless(texts.contains(special("eos_token")), "it names no token that ends a reply");
        for (String role : List.of("bos", "eos")) {
            int id = texts.indexOf(special(role + "_token"));
            if (id >= 0) {
                metadata.put("tokenizer.ggml." + role + "_token_id", id);
            }
        }
        // transformers adds nothing to a chat: the template writes whatever begins it.
        metadata.put("tokenizer.ggml.add_bos_token", false);
        return metadata;
    }

    /** llama.cpp cannot be given a rule for splitting text into words, only the name of one that it has. */
    private String splitter() {
        JsonNode rule = tokenizer.path("pre_tokenizer");
        JsonNode steps = rule.path("pretokenizers");
        if (splitsAsGpt2(rule)) {
            return "gpt-2";
        }
        Unconvertible.unless(
                steps.size() == 2
                        && steps.path(0).path("type").asText().equals("Digits")
                        && steps.path(0).path("individual_digits").asBoolean()
                        && splitsAsGpt2(steps.path(1)),
                "its tokenizer splits words by a rule that affectlab does not know");
        return "smollm";
    }

    private static boolean splitsAsGpt2(JsonNode step) {
        return step.path("type").asText().equals("ByteLevel")
                && step.path("use_regex").asBoolean(true)
                && !step.path("add_prefix_space").asBoolean(true);
    }

    private List<Token> tokens(int size) {
        Map<Integer, Token> byId = new HashMap<>();
        for (Map.Entry<String, JsonNode> word : tokenizer.at("/model/vocab").properties()) {
            byId.put(word.getValue().asInt(), new Token(word.getKey(), NORMAL));
        }
        for (JsonNode added : tokenizer.path("added_tokens")) {
            Unconvertible.unless(
                    Stream.of("lstrip", "rstrip", "single_word")
                            .noneMatch(option -> added.path(option).asBoolean()),
                    "one of its added tokens depends on the spaces around it");
            int type = added.path("special").asBoolean() ? CONTROL : USER_DEFINED;
            byId.put(added.path("id").asInt(), new Token(added.path("content").asText(), type));
        }
        Unconvertible.unless(
                byId.keySet().stream().allMatch(id -> id >= 0 && id < size), "it has more tokens than embeddings");
        List<Token> tokens = new ArrayList<>();
        for (int id = 0; id < size; id++) {
            tokens.add(byId.getOrDefault(id, new Token("[PAD" + id + "]", UNUSED)));
        }
        return tokens;
    }

    private List<String> merges() {
        List<String> merges = new ArrayList<>();
        for (JsonNode merge : tokenizer.at("/model/merges")) {
            merges.add(
                    merge.isArray()
                            ? merge.path(0).asText() + " " + merge.path(1).asText()
                            : merge.asText());
        }
        return merges;
    }

    private String special(String name) {
        JsonNode token = settings.path(name);
        return token.isObject() ? token.path("content").asText() : token.asText("");
    }
}
