package org.affectlab.prompt.run;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.json.Json;
import org.affectlab.prompt.design.Designer;

@Singleton
final class Assignments {
    private final Designer designer;
    private final LoadingCache<String, Assignment> recent = Caffeine.newBuilder()
            .maximumSize(100)
            .expireAfterAccess(Duration.ofMinutes(5))
            .build(this::load);

    Assignments(Designer designer) {
        this.designer = designer;
    }

    Assignment of(String campaignId) {
        return Objects.requireNonNull(recent.get(campaignId));
    }

    private Assignment load(String campaignId) {
        StoredCampaign stored = QuarkusTransaction.requiringNew()
                .call(() -> StoredCampaign.<StoredCampaign>findByIdOptional(campaignId))
                .orElseThrow(() ->
                        new Hold("The prompt service has no record of this campaign. Is it on the right database?"));
        FrozenCampaign campaign = Json.read(stored.document, FrozenCampaign.class);
        return Assignment.rebuild(
                        campaign,
                        () -> designer.design(campaign.design(), campaign.file().seed()))
                .inheriting(readerUpgrade());
    }

    private static Instant readerUpgrade() {
        List<?> moments = QuarkusTransaction.requiringNew()
                .call(() -> StoredCampaign.getEntityManager()
                        .createNativeQuery("select at from {h-schema}reader_upgrade", Instant.class)
                        .getResultList());
        return moments.isEmpty() ? Instant.MIN : (Instant) moments.get(0);
    }
}
