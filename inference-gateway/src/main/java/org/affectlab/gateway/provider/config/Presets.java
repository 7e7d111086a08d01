package org.affectlab.gateway.provider.config;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.affectlab.contracts.input.Yaml;
import org.affectlab.contracts.local.ModelRequest;

/** The built-in layers: what holds for every provider, for each protocol, for each named provider, and for local models. */
record Presets(Layer defaults, Map<String, Layer> protocols, Map<String, Layer> providers, Layer local) {
    static final Presets BUILT_IN = load();

    private static Presets load() {
        String resource = "provider-presets.yaml";
        try (InputStream in = Presets.class.getResourceAsStream("/" + resource)) {
            JsonNode file =
                    Yaml.read(resource, Objects.requireNonNull(in, resource).readAllBytes());
            return new Presets(
                    layer("defaults", file.path("defaults")),
                    layers(file.path("protocols")),
                    layers(file.path("providers")),
                    layer(ModelRequest.PROVIDER, file.path(ModelRequest.PROVIDER)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Layer> layers(JsonNode section) {
        Map<String, Layer> layers = new LinkedHashMap<>();
        section.forEachEntry((name, entry) -> layers.put(name, layer(name, entry)));
        return layers;
    }

    private static Layer layer(String name, JsonNode entry) {
        Layer layer = LayerReader.read(name, entry, List.of(), name.equals(ModelRequest.PROVIDER));
        if (!layer.mistakes().isEmpty()) {
            throw new IllegalStateException("The built-in presets are wrong: " + layer.mistakes());
        }
        return layer;
    }
}
