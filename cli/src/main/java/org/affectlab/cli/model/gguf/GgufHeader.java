package org.affectlab.cli.model.gguf;

import static org.apache.commons.io.EndianUtils.readSwappedInteger;
import static org.apache.commons.io.EndianUtils.readSwappedLong;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The texts and whole numbers among a GGUF file's metadata; lists, such as the vocabulary, are passed over. */
public record GgufHeader(Map<String, String> texts, Map<String, Long> numbers) {
    /** "GGUF", read as a little-endian number. */
    static final int MAGIC = 0x46554747;

    private static final int LONGEST_TEXT = 1 << 26;

    /** By their place in llama.cpp's {@code llama_ftype}; a dash stands for one that it has withdrawn. */
    private static final String[] FILE_TYPES = """
            F32 F16 Q4_0 Q4_1 - - - Q8_0 Q5_0 Q5_1 Q2_K Q3_K_S Q3_K_M Q3_K_L Q4_K_S Q4_K_M Q5_K_S Q5_K_M Q6_K IQ2_XXS
            IQ2_XS Q2_K_S IQ3_XS IQ3_XXS IQ1_S IQ4_NL IQ3_S IQ3_M IQ2_S IQ2_M IQ4_XS IQ1_M BF16 - - - TQ1_0 TQ2_0
            MXFP4_MOE NVFP4 Q1_0""".split("\\s+", -1);

    public static GgufHeader read(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            if (readSwappedInteger(in) != MAGIC || readSwappedInteger(in) < 2) {
                throw new IOException("it does not begin as one");
            }
            in.skipNBytes(Long.BYTES);
            GgufHeader header = new GgufHeader(new HashMap<>(), new HashMap<>());
            for (long left = readSwappedLong(in); left > 0; left--) {
                String key = text(in);
                ValueType type = ValueType.of(readSwappedInteger(in));
                switch (type) {
                    case STRING -> header.texts.put(key, text(in));
                    case UINT32, INT32 -> header.numbers.put(key, (long) readSwappedInteger(in));
                    case UINT64, INT64 -> header.numbers.put(key, readSwappedLong(in));
                    case ARRAY -> skipList(in);
                    default -> in.skipNBytes(type.bytes);
                }
            }
            return header;
        }
    }

    public Optional<String> quantisation() {
        return Optional.ofNullable(numbers.get("general.file_type"))
                .filter(type -> type >= 0 && type < FILE_TYPES.length)
                .map(type -> FILE_TYPES[type.intValue()])
                .filter(name -> !name.equals("-"));
    }

    public boolean hasChatTemplate() {
        return texts.containsKey("tokenizer.chat_template");
    }

    /** The longest conversation, in tokens, that the model was trained for. */
    public Optional<Long> trainedContext() {
        return size("context_length");
    }

    /**
     * Keys and values at 16 bits in every layer. That is too much for a model with sliding windows, and zero for one
     * that does not state its attention's sizes as plain numbers.
     */
    public long cacheBytesPerToken() {
        long heads = size("attention.head_count").orElse(0L);
        long width =
                size("attention.key_length").orElse(size("embedding_length").orElse(0L) / Math.max(heads, 1));
        return 2L
                * Short.BYTES
                * size("block_count").orElse(0L)
                * size("attention.head_count_kv").orElse(0L)
                * width;
    }

    private Optional<Long> size(String name) {
        return Optional.ofNullable(numbers.get(texts.get("general.architecture") + "." + name));
    }

    private static void skipList(InputStream in) throws IOException {
        ValueType type = ValueType.of(readSwappedInteger(in));
        if (type == ValueType.ARRAY) {
            throw new IOException("it has a list of lists");
        }
        for (long left = readSwappedLong(in); left > 0; left--) {
            in.skipNBytes(type == ValueType.STRING ? readSwappedLong(in) : type.bytes);
        }
    }

    private static String text(InputStream in) throws IOException {
        long length = readSwappedLong(in);
        if (length < 0 || length > LONGEST_TEXT) {
            throw new IOException("its metadata are damaged");
        }
        return new String(in.readNBytes((int) length), StandardCharsets.UTF_8);
    }
}
