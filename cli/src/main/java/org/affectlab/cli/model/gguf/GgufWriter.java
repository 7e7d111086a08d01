package org.affectlab.cli.model.gguf;

import static org.apache.commons.io.EndianUtils.writeSwappedFloat;
import static org.apache.commons.io.EndianUtils.writeSwappedInteger;
import static org.apache.commons.io.EndianUtils.writeSwappedLong;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.apache.commons.io.output.CountingOutputStream;

/** Writes GGUF version 3, holding one row of weights in memory at a time. */
final class GgufWriter {
    private static final int VERSION = 3;
    private static final int ALIGNMENT = 32;

    /** @param sourceRow for each row of the result, the row of the source that it is */
    record Tensor(String name, StoredTensor source, Precision precision, IntUnaryOperator sourceRow) {
        long bytes() {
            return (long) source.rows() * precision.bytesOfRow(source.columns());
        }
    }

    private final CountingOutputStream out;

    GgufWriter(OutputStream out) {
        this.out = new CountingOutputStream(out);
    }

    /** @param metadata strings, booleans, integers, floats, and lists of strings or integers */
    void write(Map<String, Object> metadata, List<Tensor> tensors) throws IOException {
        writeSwappedInteger(out, GgufHeader.MAGIC);
        writeSwappedInteger(out, VERSION);
        writeSwappedLong(out, tensors.size());
        writeSwappedLong(out, metadata.size());
        for (Map.Entry<String, Object> entry : metadata.entrySet()) {
            value(entry.getKey());
            writeSwappedInteger(out, typeOf(entry.getValue()).code);
            value(entry.getValue());
        }
        long offset = 0;
        for (Tensor tensor : tensors) {
            describe(tensor, offset);
            offset += tensor.bytes() + padding(tensor.bytes());
        }
        align();
        for (Tensor tensor : tensors) {
            weights(tensor);
            align();
        }
    }

    private void describe(Tensor tensor, long offset) throws IOException {
        List<Integer> shape = tensor.source().shape();
        value(tensor.name());
        writeSwappedInteger(out, shape.size());
        for (int i = shape.size() - 1; i >= 0; i--) {
            writeSwappedLong(out, shape.get(i));
        }
        writeSwappedInteger(out, tensor.precision().tensorType);
        writeSwappedLong(out, offset);
    }

    private void weights(Tensor tensor) throws IOException {
        StoredTensor source = tensor.source();
        ByteBuffer encoded = ByteBuffer.allocate(tensor.precision().bytesOfRow(source.columns()))
                .order(ByteOrder.LITTLE_ENDIAN);
        try (FileChannel channel = FileChannel.open(source.file())) {
            for (int row = 0; row < source.rows(); row++) {
                tensor.precision().encode(source.row(channel, tensor.sourceRow().applyAsInt(row)), encoded.clear());
                out.write(encoded.array());
            }
        }
    }

    private void value(Object value) throws IOException {
        if (value instanceof String text) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            writeSwappedLong(out, bytes.length);
            out.write(bytes);
        } else if (value instanceof List<?> items) {
            writeSwappedInteger(out, (items.get(0) instanceof String ? ValueType.STRING : ValueType.INT32).code);
            writeSwappedLong(out, items.size());
            for (Object item : items) {
                value(item);
            }
        } else if (value instanceof Boolean flag) {
            out.write(flag ? 1 : 0);
        } else if (value instanceof Float number) {
            writeSwappedFloat(out, number);
        } else {
            writeSwappedInteger(out, (Integer) value);
        }
    }

    private static ValueType typeOf(Object value) {
        if (value instanceof String) {
            return ValueType.STRING;
        }
        if (value instanceof List) {
            return ValueType.ARRAY;
        }
        if (value instanceof Boolean) {
            return ValueType.BOOL;
        }
        return value instanceof Float ? ValueType.FLOAT32 : ValueType.UINT32;
    }

    private void align() throws IOException {
        out.write(new byte[padding(out.getByteCount())]);
    }

    private static int padding(long length) {
        return Math.floorMod(-length, ALIGNMENT);
    }
}
