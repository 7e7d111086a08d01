package org.affectlab.contracts.campaign;

import java.nio.charset.StandardCharsets;
import org.affectlab.contracts.json.Sha256;

/**
 * A document to lodge with a registry before a campaign runs.
 *
 * @param sha256 of the text as UTF-8; the campaign's report repeats it
 */
public record Preregistration(String sha256, String markdown) {
    public static Preregistration of(String markdown) {
        return new Preregistration(Sha256.hex(markdown.getBytes(StandardCharsets.UTF_8)), markdown);
    }
}
