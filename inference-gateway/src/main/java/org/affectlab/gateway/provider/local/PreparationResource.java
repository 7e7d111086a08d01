package org.affectlab.gateway.provider.local;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.Map;
import org.affectlab.contracts.local.Preparation;

@Path("/internal/preparations")
public class PreparationResource {
    private final Preparations preparations;

    PreparationResource(Preparations preparations) {
        this.preparations = preparations;
    }

    @GET
    public Map<String, Preparation> byCampaign() {
        return preparations.byCampaign();
    }
}
