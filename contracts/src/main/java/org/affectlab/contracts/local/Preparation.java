package org.affectlab.contracts.local;

/**
 * What is being done before a local model can answer.
 *
 * @param step such as "Downloading model.gguf"
 * @param totalBytes zero for a step whose length is not known
 */
public record Preparation(String step, long doneBytes, long totalBytes) {
    public static Preparation of(String step) {
        return new Preparation(step, 0, 0);
    }
}
