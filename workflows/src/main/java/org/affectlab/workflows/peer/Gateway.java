package org.affectlab.workflows.peer;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.account.AccountTerms;
import org.affectlab.contracts.account.ModelProfile;
import org.affectlab.contracts.account.QuoteRequest;
import org.affectlab.contracts.account.Spending;
import org.affectlab.contracts.account.Wave;
import org.affectlab.contracts.campaign.Trouble;
import org.affectlab.contracts.catalogue.ModelInfo;
import org.affectlab.contracts.local.Preparation;
import org.affectlab.kit.api.AccountsApi;
import org.affectlab.kit.api.ModelsApi;
import org.affectlab.kit.api.PreparationsApi;
import org.affectlab.kit.api.QuotesApi;
import org.affectlab.kit.api.TroublesApi;
import org.affectlab.kit.http.Peers;

@Singleton
public final class Gateway {
    private final QuotesApi quotes = Peers.GATEWAY.quick(QuotesApi.class);
    private final ModelsApi models = Peers.GATEWAY.quick(ModelsApi.class);
    private final AccountsApi accounts = Peers.GATEWAY.quick(AccountsApi.class);
    private final AccountsApi patiently = Peers.GATEWAY.slow(AccountsApi.class);
    private final PreparationsApi preparations = Peers.GATEWAY.quick(PreparationsApi.class);
    private final TroublesApi troubles = Peers.GATEWAY.quick(TroublesApi.class);

    public List<ModelProfile> quote(QuoteRequest request) {
        return quotes.quote(request);
    }

    public List<ModelInfo> models() {
        return models.models();
    }

    public void setTerms(String campaignId, AccountTerms terms) {
        accounts.setTerms(campaignId, terms);
    }

    public Wave advance(String campaignId, Wave.Order order) {
        return accounts.advance(campaignId, order);
    }

    public void closeAccount(String campaignId) {
        patiently.close(campaignId);
    }

    public void eraseReplies(String campaignId) {
        patiently.eraseReplies(campaignId);
    }

    public Map<String, Preparation> preparations() {
        return preparations.byCampaign();
    }

    public Map<String, List<Trouble>> troubles() {
        return troubles.byCampaign();
    }

    public Map<String, Spending> spending(List<String> campaignIds) {
        return accounts.spending(campaignIds);
    }
}
