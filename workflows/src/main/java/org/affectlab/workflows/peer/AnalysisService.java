package org.affectlab.workflows.peer;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.Yield;
import org.affectlab.kit.api.TrialsApi;
import org.affectlab.kit.http.Peers;

@Singleton
public final class AnalysisService {
    private final TrialsApi trials = Peers.ANALYSIS.quick(TrialsApi.class);
    private final TrialsApi patiently = Peers.ANALYSIS.slow(TrialsApi.class);

    public void register(FrozenCampaign campaign) {
        trials.register(campaign.id(), campaign);
    }

    public void store(String campaignId, List<Trial> finished) {
        trials.save(campaignId, finished);
    }

    public void delete(String campaignId) {
        patiently.delete(campaignId);
    }

    public Map<String, Map<String, Long>> progress(List<String> campaignIds) {
        return trials.progress(campaignIds);
    }

    public Map<String, Map<String, Yield>> yields(List<String> campaignIds) {
        return trials.yields(campaignIds);
    }

    public long audit(String campaignId) {
        return trials.audit(List.of(campaignId)).getOrDefault(campaignId, 0L);
    }
}
