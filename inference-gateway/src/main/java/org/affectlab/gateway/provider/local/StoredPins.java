package org.affectlab.gateway.provider.local;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import org.affectlab.contracts.local.Weights;

@ApplicationScoped
class StoredPins implements WeightPins {
    private final EntityManager database;

    StoredPins(EntityManager database) {
        this.database = database;
    }

    @Override
    @Transactional
    public String pin(String scope, String campaignId, Weights weights) {
        database.createNativeQuery("insert into pinned_weights values (?1, ?2, ?3, ?4) on conflict do nothing")
                .setParameter(1, scope)
                .setParameter(2, weights.model())
                .setParameter(3, weights.sha256())
                .setParameter(4, campaignId)
                .executeUpdate();
        return (String) database.createNativeQuery("select sha256 from pinned_weights where scope = ?1 and model = ?2")
                .setParameter(1, scope)
                .setParameter(2, weights.model())
                .getSingleResult();
    }
}
