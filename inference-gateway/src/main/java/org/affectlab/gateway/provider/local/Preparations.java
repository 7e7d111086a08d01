package org.affectlab.gateway.provider.local;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.affectlab.contracts.local.Preparation;

/** What campaigns are waiting for. A waiting call keeps asking, so word that is not renewed is out of date. */
@Singleton
public final class Preparations {
    private static final Duration FRESH = Duration.ofSeconds(5);

    private record Key(String campaignId, String model) {}

    private record Heard(Preparation preparation, Instant at) {}

    private final Map<Key, Heard> waiting = new LinkedHashMap<>();

    synchronized void note(String campaignId, String model, Preparation preparation) {
        waiting.put(new Key(campaignId, model), new Heard(preparation, Instant.now()));
    }

    synchronized void end(String campaignId, String model) {
        waiting.remove(new Key(campaignId, model));
    }

    /** For a campaign that waits for several models, the one that it has waited for longest. */
    public synchronized Map<String, Preparation> byCampaign() {
        waiting.values().removeIf(heard -> heard.at().plus(FRESH).isBefore(Instant.now()));
        Map<String, Preparation> first = new HashMap<>();
        waiting.forEach((key, heard) -> first.putIfAbsent(key.campaignId(), heard.preparation()));
        return first;
    }
}
