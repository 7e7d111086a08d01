package org.affectlab.analysis.table.scale;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What is asked of a subscale, with the threshold and its source. */
public enum Check {
    RELIABILITY("ω ≥ .70 (Nunnally, 1978)"),
    ITEMS("each item correlates ≥ .20 with the rest (Streiner and Norman, 2008)"),
    STRUCTURE(
            "a factor of its own that parallel analysis keeps (Horn, 1965), on which 3 in 4 of its items (our share) load most, and ≥ .32 (Tabachnick and Fidell, 2007)"),
    FIT("the whole key has CFI ≥ .90 (Bentler, 1990), RMSEA ≤ .08 and SRMR ≤ .10 (Schermelleh-Engel et al., 2003)"),
    ACQUIESCENCE("the instrument's index (Soto et al., 2008) is within an eighth of the range, either way (our bound)"),
    CONGRUENCE("Tucker's φ ≥ .85 with people's loadings (Lorenzo-Seva and ten Berge, 2006)");

    private final String threshold;

    Check(String threshold) {
        this.threshold = threshold;
    }

    public String threshold() {
        return threshold;
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
