package org.affectlab.cli.model.gguf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.affectlab.contracts.json.Json;

/**
 * Turns a chat model of the Llama architecture from the files that transformers saves into one GGUF file. The same
 * files always give the same bytes, so the result's hash identifies the weights on any machine.
 */
public final class Conversion {
    private static final String CONFIG = "config.json";
    private static final String TOKENIZER = "tokenizer.json";
    private static final String TOKENIZER_SETTINGS = "tokenizer_config.json";
    private static final String CHAT_TEMPLATE = "chat_template.jinja";

    /** The small files that say what the weights mean. */
    public static final List<String> DESCRIPTIONS = List.of(CONFIG, TOKENIZER, TOKENIZER_SETTINGS, CHAT_TEMPLATE);

    private final LlamaShape network;
    private final Precision precision;
    private final Map<String, Object> metadata = new LinkedHashMap<>();

    /**
     * Needs no weights, so that a model is refused before they are downloaded.
     *
     * @param descriptions those of {@link #DESCRIPTIONS} that the model has, by name
     */
    public Conversion(Map<String, Path> descriptions, Precision precision) throws IOException {
        this.precision = precision;
        network = new LlamaShape(json(descriptions, CONFIG));
        JsonNode settings = json(descriptions, TOKENIZER_SETTINGS);
        metadata.putAll(network.metadata());
        metadata.put("general.file_type", precision.fileType);
        metadata.put("general.quantization_version", 2);
        metadata.putAll(new Vocabulary(json(descriptions, TOKENIZER), settings).metadata(network.vocabulary()));
        Path file = descriptions.get(CHAT_TEMPLATE);
        String template = file == null ? settings.path("chat_template").asText("") : Files.readString(file);
        Unconvertible.unless(!template.isBlank(), "it has no single chat template, as a model tuned for chat has");
        metadata.put("tokenizer.chat_template", template);
    }

    /** The size of the result, less a few megabytes of metadata. */
    public long bytes() {
        long bytes = 0;
        for (LlamaShape.Slot slot : network.slots()) {
            List<Integer> shape = slot.shape();
            int columns = shape.get(shape.size() - 1);
            long rows = shape.size() == 1 ? 1 : shape.get(0);
            bytes += rows * precision.forTensor(shape.size(), columns).bytesOfRow(columns);
        }
        return bytes;
    }

    public void write(List<Path> safetensors, OutputStream gguf) throws IOException {
        Map<String, StoredTensor> stored = new HashMap<>();
        for (Path file : safetensors) {
            stored.putAll(StoredTensor.listedIn(file));
        }
        List<GgufWriter.Tensor> tensors = new ArrayList<>();
        for (LlamaShape.Slot slot : network.slots()) {
            StoredTensor source = stored.remove(slot.stored());
            if (source == null || !source.shape().equals(slot.shape())) {
                throw new Unconvertible("it lacks " + slot.stored() + " in the size that its config.json states");
            }
            Precision type = precision.forTensor(source.shape().size(), source.columns());
            tensors.add(new GgufWriter.Tensor(slot.gguf(), source, type, slot.sourceRow()));
        }
        // transformers ignores both: it computes the frequencies, and a shared output is the embedding.
        stored.keySet().removeIf(name -> name.endsWith(".rotary_emb.inv_freq") || name.equals(LlamaShape.OUTPUT));
        if (!stored.isEmpty()) {
            throw new Unconvertible(
                    "it has weights that Llama has not, such as " + new TreeSet<>(stored.keySet()).first());
        }
        new GgufWriter(gguf).write(metadata, tensors);
    }

    private static JsonNode json(Map<String, Path> descriptions, String name) throws IOException {
        Path file = descriptions.get(name);
        if (file == null) {
            throw new Unconvertible("it has no " + name);
        }
        return Json.MAPPER.readTree(file.toFile());
    }
}
