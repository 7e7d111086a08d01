package org.affectlab.cli.model.gguf;

/** A model that would not behave as its makers' does after conversion. The message completes "because ...". */
public final class Unconvertible extends RuntimeException {
    Unconvertible(String reason) {
        super(reason);
    }

    static void unless(boolean faithful, String reason) {
        if (!faithful) {
            throw new Unconvertible(reason);
        }
    }
}
