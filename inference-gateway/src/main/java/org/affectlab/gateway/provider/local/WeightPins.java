package org.affectlab.gateway.provider.local;

import org.affectlab.contracts.local.Weights;

/** Keeps the replies of one ledger scope to one set of weights for each model. */
public interface WeightPins {
    /** Returns the SHA-256 that the scope is pinned to, which is that of these weights if it had none. It may block. */
    String pin(String scope, String campaignId, Weights weights);
}
