package org.affectlab.gateway.provider.config;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.affectlab.contracts.account.Price;
import org.affectlab.contracts.call.Sampling;
import org.jspecify.annotations.Nullable;

/** Every field of providers.yaml as it applies to one model. docs/providers.md explains each. */
public record Settings(
        String protocol,
        @Nullable String baseUrl,
        @Nullable String baseUrlEnv,
        String path,
        @Nullable String apiKeyEnv,
        String apiKeyHeader,
        boolean apiKeyOptional,
        @Nullable String tokenUrl,
        @Nullable String tokenScope,
        @Nullable String caFile,
        String quotaPer,
        boolean reportsCost,
        @Nullable Long requestsPerMinute,
        @Nullable Long tokensPerMinute,
        int concurrency,
        int defaultConcurrency,
        int timeoutSeconds,
        @Nullable Price price,
        int outputCap,
        int reasoningOutputCap,
        String outputCapField,
        String schemaStyle,
        ObjectNode extraBody,
        Accepts accepts,
        @Nullable String file,
        int contextTokens,
        @Nullable Integer threads) {

    public int outputCapFor(Sampling sampling) {
        if (sampling.maxTokens() != null) {
            return sampling.maxTokens();
        }
        return Accepts.reasons(sampling) ? Math.max(outputCap, reasoningOutputCap) : outputCap;
    }
}
