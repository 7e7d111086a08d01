package org.affectlab.gateway.provider.sim;

import java.util.Optional;

/**
 * What a participant has more or less of, and some items share.
 *
 * @param sd between participants, as a share of the scale's range
 */
record PlantedTrait(Words items, Optional<Words> reversed, double sd) {
    /** 1 for its items, −1 for its reversed ones, and otherwise 0. */
    int sign(String item) {
        return reversed.filter(words -> words.areIn(item)).isPresent() ? -1 : items.areIn(item) ? 1 : 0;
    }
}
