package org.affectlab.workflows.peer;

import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.design.DesignRequest;
import org.affectlab.contracts.design.ImportedAnswers;
import org.affectlab.contracts.design.Power;
import org.affectlab.contracts.design.Proposal;
import org.affectlab.contracts.people.PeopleRequest;
import org.affectlab.kit.api.AssignmentsApi;
import org.affectlab.kit.api.CarriedMaterialsApi;
import org.affectlab.kit.api.DesignsApi;
import org.affectlab.kit.api.ImportsApi;
import org.affectlab.kit.api.PeopleApi;
import org.affectlab.kit.http.Peers;

@Singleton
public final class PromptService {
    private final DesignsApi designs = Peers.PROMPTS.quick(DesignsApi.class);
    private final AssignmentsApi assignments = Peers.PROMPTS.quick(AssignmentsApi.class);
    private final CarriedMaterialsApi carried = Peers.PROMPTS.slow(CarriedMaterialsApi.class);
    private final ImportsApi imports = Peers.PROMPTS.slow(ImportsApi.class);
    private final PeopleApi people = Peers.PROMPTS.slow(PeopleApi.class);

    public Proposal propose(DesignRequest request) {
        return designs.propose(request);
    }

    public Power power(DesignRequest request) {
        return designs.power(request);
    }

    public void register(FrozenCampaign campaign) {
        assignments.register(campaign.id(), campaign);
    }

    public void delete(String campaignId) {
        assignments.delete(campaignId);
    }

    /** The materials that came with this campaign, if it came in a bundle. */
    public void eraseCarried(String campaignId) {
        carried.erase(campaignId);
    }

    public ImportsApi imports() {
        return imports;
    }

    public ImportedAnswers people(PeopleRequest request, InputStream table) {
        return people.read(new SequenceInputStream(new ByteArrayInputStream(request.line()), table));
    }

    public String peopleMap(FrozenCampaign campaign) {
        return people.template(campaign).asText();
    }
}
