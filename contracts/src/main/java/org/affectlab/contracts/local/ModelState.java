package org.affectlab.contracts.local;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** The launcher's answer to a {@link ModelRequest}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = ModelState.Preparing.class, name = "preparing"),
    @JsonSubTypes.Type(value = ModelState.Serving.class, name = "serving"),
    @JsonSubTypes.Type(value = ModelState.Failed.class, name = "failed")
})
public sealed interface ModelState {
    record Preparing(Preparation preparation) implements ModelState {}

    /** The address and the key change whenever the server starts again. */
    record Serving(String baseUrl, String key, Weights weights) implements ModelState {
        @Override
        public String toString() {
            return baseUrl;
        }
    }

    /** A person has to act. The reason says how. */
    record Failed(String reason) implements ModelState {}
}
