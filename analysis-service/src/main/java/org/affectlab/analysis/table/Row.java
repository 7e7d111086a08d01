package org.affectlab.analysis.table;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A record that the JSON and CSV reports show field by field. */
public interface Row {
    String MODEL = "model";

    /** The model, then the level of each factor that makes the rows. */
    Map<String, String> where();

    String measure();

    /** Present if the row compares two sides that left out different shares of their trials. */
    default @Nullable Uneven uneven() {
        return null;
    }

    default String model() {
        return Objects.requireNonNull(where().get(MODEL));
    }

    /** {@link #where} without the model. */
    default Map<String, String> levels() {
        Map<String, String> levels = new LinkedHashMap<>(where());
        levels.remove(MODEL);
        return levels;
    }
}
