package org.affectlab.cli.model.gguf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.affectlab.contracts.json.Json;
import org.apache.commons.io.IOUtils;

/**
 * A vector or a matrix in a safetensors file.
 *
 * @param shape rows, then columns; a vector is one row
 * @param start its first byte in the file
 */
record StoredTensor(Path file, String type, List<Integer> shape, long start) {
    /** The format's own limit. */
    private static final long MOST_HEADER_BYTES = 100_000_000;

    static Map<String, StoredTensor> listedIn(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            long length = read(channel, 0, Long.BYTES).getLong();
            Unconvertible.unless(
                    length > 0 && length < Math.min(MOST_HEADER_BYTES, channel.size()),
                    "its weights are not in the safetensors format");
            JsonNode header =
                    Json.MAPPER.readTree(read(channel, Long.BYTES, (int) length).array());
            Map<String, StoredTensor> tensors = new HashMap<>();
            for (Map.Entry<String, JsonNode> entry : header.properties()) {
                if (!entry.getKey().equals("__metadata__")) {
                    tensors.put(entry.getKey(), described(file, entry.getValue(), Long.BYTES + length));
                }
            }
            return tensors;
        }
    }

    private static StoredTensor described(Path file, JsonNode entry, long dataStart) {
        String type = entry.path("dtype").asText();
        Unconvertible.unless(Set.of("F32", "F16", "BF16").contains(type), "it has weights of the type " + type);
        List<Integer> shape = new ArrayList<>();
        entry.path("shape").forEach(size -> shape.add(size.asInt()));
        return new StoredTensor(
                file, type, shape, dataStart + entry.at("/data_offsets/0").asLong());
    }

    int rows() {
        return shape.size() == 1 ? 1 : shape.get(0);
    }

    int columns() {
        return shape.get(shape.size() - 1);
    }

    float[] row(FileChannel channel, int index) throws IOException {
        int length = columns() * (type.equals("F32") ? Float.BYTES : Short.BYTES);
        ByteBuffer bytes = read(channel, start + (long) index * length, length);
        float[] row = new float[columns()];
        for (int i = 0; i < row.length; i++) {
            row[i] = switch (type) {
                case "BF16" -> Float.intBitsToFloat(bytes.getShort() << 16);
                case "F16" -> Half.toFloat(bytes.getShort());
                default -> bytes.getFloat();
            };
        }
        return row;
    }

    private static ByteBuffer read(FileChannel channel, long position, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        IOUtils.readFully(channel.position(position), bytes);
        return bytes.flip();
    }
}
