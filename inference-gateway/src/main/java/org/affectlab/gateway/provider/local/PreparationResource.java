package org.affectlab.gateway.provider.local;

import java.util.Map;
import org.affectlab.contracts.local.Preparation;
import org.affectlab.kit.api.PreparationsApi;

public class PreparationResource implements PreparationsApi {
    private final Preparations preparations;

    PreparationResource(Preparations preparations) {
        this.preparations = preparations;
    }

    @Override
    public Map<String, Preparation> byCampaign() {
        return preparations.byCampaign();
    }
}
