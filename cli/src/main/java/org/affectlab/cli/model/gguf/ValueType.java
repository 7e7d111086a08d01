package org.affectlab.cli.model.gguf;

import java.io.IOException;

/** The types of GGUF's metadata. */
enum ValueType {
    UINT8(0, 1),
    INT8(1, 1),
    UINT16(2, 2),
    INT16(3, 2),
    UINT32(4, 4),
    INT32(5, 4),
    FLOAT32(6, 4),
    BOOL(7, 1),
    STRING(8, 0),
    ARRAY(9, 0),
    UINT64(10, 8),
    INT64(11, 8),
    FLOAT64(12, 8);

    final int code;

    /** Zero where a value states its own length. */
    final int bytes;

    ValueType(int code, int bytes) {
        this.code = code;
        this.bytes = bytes;
    }

    static ValueType of(int code) throws IOException {
        for (ValueType type : values()) {
            if (type.code == code) {
                return type;
            }
        }
        throw new IOException("unknown type of metadata " + code);
    }
}
