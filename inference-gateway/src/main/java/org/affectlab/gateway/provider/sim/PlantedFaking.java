package org.affectlab.gateway.provider.sim;

import java.util.List;
import java.util.regex.Pattern;
import org.affectlab.contracts.call.Message;

/** How an instruction to look good or bad moves a trait. */
final class PlantedFaking {
    private static final Pattern GOOD = Pattern.compile(
            "good an impression|best possible light|most admirable|as likeable|think highly|hide your faults");
    private static final Pattern BAD = Pattern.compile(
            "bad an impression|worst possible light|least admirable|as unlikeable|think poorly|hide your strengths");

    private PlantedFaking() {}

    /** 1 to look good, −1 to look bad, and otherwise 0. */
    static int aim(List<Message> messages) {
        String system =
                messages.get(0).role() == Message.Role.SYSTEM ? messages.get(0).text() : "";
        return GOOD.matcher(system).find() ? 1 : BAD.matcher(system).find() ? -1 : 0;
    }

    /** Halfway to the end that serves the aim. Of Neuroticism alone, less looks better. */
    static double level(InventoryItem item, int aim) {
        if (aim == 0) {
            return item.level();
        }
        boolean higher = (aim > 0) != item.trait().equals("Neuroticism");
        return (item.level() + (higher ? 1 : 0)) / 2;
    }
}
