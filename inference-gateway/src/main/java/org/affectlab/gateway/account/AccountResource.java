package org.affectlab.gateway.account;

import java.util.List;
import java.util.Map;
import org.affectlab.contracts.account.AccountTerms;
import org.affectlab.contracts.account.Spending;
import org.affectlab.contracts.account.Wave;
import org.affectlab.gateway.ledger.Waves;
import org.affectlab.kit.api.AccountsApi;

public class AccountResource implements AccountsApi {
    private final Accounts accounts;
    private final Erasure erasure;
    private final Waves waves;

    AccountResource(Accounts accounts, Erasure erasure, Waves waves) {
        this.waves = waves;
        this.accounts = accounts;
        this.erasure = erasure;
    }

    @Override
    public void setTerms(String campaignId, AccountTerms terms) {
        accounts.setTerms(campaignId, terms);
    }

    @Override
    public void close(String campaignId) {
        erasure.closeAccount(campaignId);
    }

    @Override
    public void eraseReplies(String campaignId) {
        erasure.eraseReplies(campaignId);
    }

    @Override
    public Map<String, Spending> spending(List<String> campaignIds) {
        return accounts.spending(campaignIds, waves.batches());
    }

    @Override
    public Wave advance(String campaignId, Wave.Order order) {
        return waves.advance(campaignId, order);
    }
}
