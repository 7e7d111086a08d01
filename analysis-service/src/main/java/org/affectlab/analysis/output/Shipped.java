package org.affectlab.analysis.output;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.affectlab.contracts.input.Yaml;

/** Figures that others have published, which come with the service. */
public final class Shipped {
    private Shipped() {}

    public static JsonNode read(String name) {
        try (InputStream content =
                Objects.requireNonNull(Shipped.class.getResourceAsStream("/published/" + name), name)) {
            return Yaml.read(name, content.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
