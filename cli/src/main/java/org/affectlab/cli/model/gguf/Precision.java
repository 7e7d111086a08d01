package org.affectlab.cli.model.gguf;

import java.nio.ByteBuffer;

/** The tensor types that the converter writes, with the numbers by which GGUF knows them. */
public enum Precision {
    F32(0, 0),
    F16(1, 1),
    /** Blocks of 32 weights: one 16-bit scale, then a signed byte for each. */
    Q8_0(8, 7);

    private static final int BLOCK = 32;

    final int tensorType;
    final int fileType;

    Precision(int tensorType, int fileType) {
        this.tensorType = tensorType;
        this.fileType = fileType;
    }

    /** As llama.cpp's own converter chooses: vectors stay exact, and rows that do not divide into blocks are F16. */
    Precision forTensor(int dimensions, int columns) {
        if (dimensions == 1) {
            return F32;
        }
        return this == Q8_0 && columns % BLOCK != 0 ? F16 : this;
    }

    int bytesOfRow(int columns) {
        return switch (this) {
            case F32 -> columns * Float.BYTES;
            case F16 -> columns * Short.BYTES;
            case Q8_0 -> columns / BLOCK * (Short.BYTES + BLOCK);
        };
    }

    void encode(float[] row, ByteBuffer out) {
        if (this == Q8_0) {
            for (int start = 0; start < row.length; start += BLOCK) {
                encodeBlock(row, start, out);
            }
            return;
        }
        for (float weight : row) {
            if (this == F32) {
                out.putFloat(weight);
            } else {
                out.putShort(Half.of(weight));
            }
        }
    }

    private static void encodeBlock(float[] row, int start, ByteBuffer out) {
        float largest = 0;
        for (int i = start; i < start + BLOCK; i++) {
            largest = Math.max(largest, Math.abs(row[i]));
        }
        float scale = largest / Byte.MAX_VALUE;
        float inverse = scale == 0 ? 0 : 1 / scale;
        out.putShort(Half.of(scale));
        for (int i = start; i < start + BLOCK; i++) {
            // Halves round away from zero, as in C's roundf.
            int steps = Math.round(Math.abs(row[i] * inverse));
            out.put((byte) (row[i] < 0 ? -steps : steps));
        }
    }
}
