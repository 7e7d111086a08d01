package org.affectlab.kit.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.campaign.Trouble;

/** What goes wrong at the providers. */
@Path("/internal/troubles")
public interface TroublesApi {
    @GET
    Map<String, List<Trouble>> byCampaign();
}
