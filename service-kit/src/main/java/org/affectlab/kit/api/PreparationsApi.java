package org.affectlab.kit.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.Map;
import org.affectlab.contracts.local.Preparation;

/** The local models for which campaigns wait. */
@Path("/internal/preparations")
public interface PreparationsApi {
    @GET
    Map<String, Preparation> byCampaign();
}
