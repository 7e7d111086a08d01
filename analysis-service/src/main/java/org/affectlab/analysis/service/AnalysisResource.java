package org.affectlab.analysis.service;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.affectlab.analysis.report.Interim;
import org.affectlab.analysis.store.CampaignStore;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.contracts.transcript.PackedTrial;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.Yield;
import org.affectlab.kit.api.TrialsApi;
import org.affectlab.kit.http.HttpProblem;

public class AnalysisResource implements TrialsApi {
    private final CampaignStore store;
    private final TrialMeters meters;

    AnalysisResource(CampaignStore store, TrialMeters meters) {
        this.store = store;
        this.meters = meters;
    }

    @Override
    public void register(String id, FrozenCampaign campaign) {
        if (!id.equals(campaign.id())) {
            throw new BadInput(new Mistake("id", campaign.id(), "must be the id in the path", id));
        }
        store.create(campaign);
    }

    @Override
    public void delete(String id) {
        store.delete(id);
    }

    @Override
    public void save(String id, List<Trial> trials) {
        store.save(id, trials).forEach(meters::count);
    }

    @Override
    public void savePacked(String id, List<PackedTrial> trials) {
        save(id, trials.stream().map(PackedTrial::unpack).toList());
    }

    @Override
    public Map<String, Map<String, Long>> progress(List<String> ids) {
        return store.progress(ids);
    }

    @Override
    public Set<String> settled(String id, String model, int look) {
        return Interim.settledCells(store.trials(id), model, look)
                .orElseThrow(() -> new HttpProblem(
                        409,
                        "The analysis database has lost some of its trials. Cancel the campaign, and run its file with `reuse: "
                                + id + "`, which buys nothing again."));
    }

    @Override
    public Map<String, Map<String, Yield>> yields(List<String> ids) {
        return store.yields(ids);
    }

    @Override
    public Map<String, Long> audit(List<String> ids) {
        return ids.stream().collect(Collectors.toMap(id -> id, store::audit));
    }
}
