package org.affectlab.system.harness;

import java.io.IOException;
import java.nio.file.Files;

/** The campaign files in examples/. */
public final class Examples {
    private Examples() {}

    /** A fifth of the calls, for the stack. {@code ShippedDesignsTest} runs every wording, in process. */
    public static String withOneWording(String name) throws IOException {
        return Files.readString(Command.CHECKOUT.resolve("examples/" + name + ".yaml"))
                .replaceFirst("(?m)^  wordings: \\d.*\n", "");
    }
}
