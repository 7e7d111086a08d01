package org.affectlab.analysis.table.scale;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import org.affectlab.analysis.output.Shipped;

/** The PANAS loadings of EmotionBench's 1,266 people. */
final class Crowd {
    private static final JsonNode FIGURES = Shipped.read("panas-loadings.yaml");

    record Loadings(List<Double> loadings, String whose) {
        double[] values() {
            return loadings.stream().mapToDouble(Double::doubleValue).toArray();
        }
    }

    private Crowd() {}

    /** Present for a model's sheets of an instrument with PANAS's name and key. */
    static Optional<Loadings> beside(Sheaf sheaf, String subscale) {
        Key key = sheaf.key();
        if (sheaf.basis() == Basis.PEOPLE
                || !sheaf.instrument().equals("PANAS")
                || key.items().size() != FIGURES.path("items").asInt()) {
            return Optional.empty();
        }
        String phase = sheaf.basis() == Basis.SITUATIONS ? "after" : "before";
        return FIGURES.path("factors")
                .valueStream()
                .filter(factor -> factor.path("items")
                        .valueStream()
                        .map(JsonNode::asInt)
                        .toList()
                        .equals(key.itemsOf(subscale)))
                .findFirst()
                .map(factor -> new Loadings(
                        factor.path(phase).valueStream().map(JsonNode::asDouble).toList(),
                        FIGURES.path("people").asText() + ", " + phase + " imagining a situation"));
    }
}
