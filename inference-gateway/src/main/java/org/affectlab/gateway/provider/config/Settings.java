package org.affectlab.gateway.provider.config;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import org.affectlab.contracts.account.Price;
import org.affectlab.contracts.call.Sampling;
import org.jspecify.annotations.Nullable;

/** The fields of providers.yaml as they apply to one model. docs/reference/providers.md explains each. */
public record Settings(
        String protocol,
        String path,
        String responsesPath,
        String api,
        @Nullable String apiKeyEnv,
        String apiKeyHeader,
        boolean apiKeyOptional,
        @Nullable String tokenUrl,
        @Nullable String tokenScope,
        @Nullable String caFile,
        String quotaPer,
        boolean reportsCost,
        boolean batchApi,
        @Nullable Long requestsPerMinute,
        @Nullable Long tokensPerMinute,
        int concurrency,
        int defaultConcurrency,
        @Nullable Integer timeoutSeconds,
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
    private static final int USUAL_SECONDS = 600;
    private static final int MOST_SECONDS = 3600;
    // The pace that Anthropic's own client allows for.
    private static final int TOKENS_AN_HOUR = 128_000;

    /** Unless the operator set one, long enough for a reply that fills its cap. */
    public Duration timeoutFor(int cap) {
        long needed = Math.min(MOST_SECONDS, 3600L * cap / TOKENS_AN_HOUR);
        return Duration.ofSeconds(timeoutSeconds == null ? Math.max(USUAL_SECONDS, needed) : timeoutSeconds);
    }

    public int outputCapFor(Sampling sampling) {
        if (sampling.maxTokens() != null) {
            return sampling.maxTokens();
        }
        return Accepts.reasons(sampling) ? Math.max(outputCap, reasoningOutputCap) : outputCap;
    }
}
