package org.affectlab.contracts.campaign;

import java.util.List;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.design.Power;
import org.affectlab.contracts.material.MaterialInfo;
import org.jspecify.annotations.Nullable;

/**
 * What a campaign would do and cost: the document from {@code POST /api/v1/campaigns/plan}. Re-asking is not counted.
 *
 * @param usd absent unless every model has a price
 * @param samples the first prompt of a few trials
 * @param preregistration absent from a server of release 0.1.0
 * @param batching absent unless every model's provider has a batch API
 */
public record CampaignPlan(
        CampaignFile file,
        long trials,
        long calls,
        long inputTokens,
        long outputTokens,
        @Nullable Double usd,
        long seconds,
        List<ModelShare> models,
        List<MaterialInfo> materials,
        List<Design.Sample> samples,
        List<String> warnings,
        Power power,
        @Nullable Preregistration preregistration,
        @Nullable Batching batching) {
    /**
     * The two ways to send its calls. The prices are absent unless every model has one.
     *
     * @param waves how many batches must follow one another
     */
    public record Batching(
            @Nullable Double directUsd, @Nullable Double batchUsd, int waves) {}

    public CampaignPlan(
            CampaignFile file,
            long trials,
            long calls,
            long inputTokens,
            long outputTokens,
            @Nullable Double usd,
            long seconds,
            List<ModelShare> models,
            List<MaterialInfo> materials,
            List<Design.Sample> samples,
            List<String> warnings,
            Power power) {
        this(
                file,
                trials,
                calls,
                inputTokens,
                outputTokens,
                usd,
                seconds,
                models,
                materials,
                samples,
                warnings,
                power,
                null,
                null);
    }

    /** {@code unavailable} says why the model cannot be called now, such as a missing key. */
    public record ModelShare(
            String model,
            boolean simulated,
            long calls,
            long inputTokens,
            long outputTokens,
            @Nullable Double usd,
            long seconds,
            @Nullable String unavailable) {
        public ModelShare(
                String model,
                boolean simulated,
                long calls,
                long inputTokens,
                long outputTokens,
                @Nullable Double usd,
                long seconds) {
            this(model, simulated, calls, inputTokens, outputTokens, usd, seconds, null);
        }
    }
}
