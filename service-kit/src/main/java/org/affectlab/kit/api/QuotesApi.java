package org.affectlab.kit.api;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import org.affectlab.contracts.account.ModelProfile;
import org.affectlab.contracts.account.QuoteRequest;

/** What the gateway knows of models before it calls them. */
@Path("/internal/quotes")
public interface QuotesApi {
    @POST
    List<ModelProfile> quote(QuoteRequest request);
}
