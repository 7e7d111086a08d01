package org.affectlab.cli.files;

import java.io.OutputStream;
import java.util.function.Consumer;
import org.affectlab.contracts.local.Preparation;
import org.apache.commons.io.output.ProxyOutputStream;

/** Hears how slow work is getting on. The listener may throw, to end work that nobody waits for any more. */
public record Meter(Consumer<Preparation> listener) {
    public void begin(String step) {
        listener.accept(Preparation.of(step));
    }

    /** Reports the bytes written, on top of those that were done before. */
    public OutputStream counting(OutputStream out, Preparation start) {
        listener.accept(start);
        return new ProxyOutputStream(out) {
            private long done = start.doneBytes();

            @Override
            protected void afterWrite(int bytes) {
                done = Math.min(done + bytes, start.totalBytes());
                listener.accept(new Preparation(start.step(), done, start.totalBytes()));
            }
        };
    }
}
