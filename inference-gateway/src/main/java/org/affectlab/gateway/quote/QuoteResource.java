package org.affectlab.gateway.quote;

import java.util.List;
import org.affectlab.contracts.account.ModelProfile;
import org.affectlab.contracts.account.QuoteRequest;
import org.affectlab.gateway.dispatch.Measurements;
import org.affectlab.gateway.provider.Endpoints;
import org.affectlab.kit.api.QuotesApi;

public class QuoteResource implements QuotesApi {
    private final Quotes quotes;

    QuoteResource(Endpoints endpoints, Measurements measurements) {
        this.quotes = new Quotes(endpoints, measurements);
    }

    @Override
    public List<ModelProfile> quote(QuoteRequest request) {
        return quotes.quote(request);
    }
}
