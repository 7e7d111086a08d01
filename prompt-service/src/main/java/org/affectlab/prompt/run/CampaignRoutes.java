package org.affectlab.prompt.run;

import jakarta.transaction.Transactional;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.json.Json;
import org.affectlab.kit.api.AssignmentsApi;

public class CampaignRoutes implements AssignmentsApi {
    @Override
    @Transactional
    public void register(String id, FrozenCampaign campaign) {
        StoredCampaign.getEntityManager()
                .createQuery("insert into StoredCampaign (id, document) values (?1, ?2) on conflict do nothing")
                .setParameter(1, id)
                .setParameter(2, Json.bytes(campaign))
                .executeUpdate();
    }

    @Override
    @Transactional
    public void delete(String id) {
        StoredCampaign.delete("id", id);
    }
}
