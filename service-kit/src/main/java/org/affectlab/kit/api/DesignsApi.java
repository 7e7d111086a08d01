package org.affectlab.kit.api;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.affectlab.contracts.design.DesignRequest;
import org.affectlab.contracts.design.Power;
import org.affectlab.contracts.design.Proposal;

/** The prompt service's reading of a study. */
@Path("/internal/designs")
public interface DesignsApi {
    @POST
    Proposal propose(DesignRequest request);

    @POST
    @Path("power")
    Power power(DesignRequest request);
}
