package org.affectlab.analysis.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.json.Json;

/** Reads a stored campaign, and gives a plan of release 0.1.0 the units that its study's plans have today. */
final class ReleasedPlans {
    /** Their strict tests had no unit or, in bargaining, took each budget and offer for a wording of the emotion. */
    private static final Set<String> WITH_INDUCTIONS = Set.of("bargaining", "repeated-game", "public-goods", "ethics");

    private static final String NOTE = "Release 0.1.0 planned this campaign, and today's rules for units and tests"
            + " analyse it. Where another note names a unit or a test, go by each row's own n and test.";

    private ReleasedPlans() {}

    static FrozenCampaign upgraded(ObjectNode stored) {
        if (!stored.hasNonNull("preregistration") && !stored.hasNonNull("importedFrom")) {
            stored.withArray("/design/plan/notes").add(NOTE);
            if (WITH_INDUCTIONS.contains(stored.at("/design/kind").asText())) {
                stored.at("/design/plan/tables")
                        .valueStream()
                        .filter(table -> table.path("kind").asText().equals("contrast"))
                        .forEach(table -> ((ObjectNode) table).putArray("unit").add("induction"));
            }
        }
        return Json.MAPPER.convertValue(stored, FrozenCampaign.class);
    }
}
