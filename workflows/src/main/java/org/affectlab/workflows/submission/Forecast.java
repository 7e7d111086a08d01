package org.affectlab.workflows.submission;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.affectlab.contracts.account.ModelProfile;
import org.affectlab.contracts.account.Price;
import org.affectlab.contracts.call.Usage;
import org.affectlab.contracts.campaign.Budget;
import org.affectlab.contracts.campaign.CampaignPlan;
import org.affectlab.contracts.campaign.Preregistration;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.design.Power;
import org.affectlab.contracts.design.Proposal;
import org.affectlab.contracts.plan.RegressionPlan;
import org.affectlab.contracts.plan.Stopping;
import org.jspecify.annotations.Nullable;

/** Turns a draft's loads into calls, tokens, dollars and time. */
final class Forecast {
    private static final Duration LONGEST_WAVE = Duration.ofDays(1);
    private static final int FEW_WAVES = 3;

    // As the gateway reserves: a token for each byte, and an allowance for the chat template.
    private static final int RESERVED_PER_INPUT_TOKEN = 4;
    private static final int RESERVED_PER_CALL = 128;

    private Forecast() {}

    static CampaignPlan of(Draft draft, Power power, Preregistration preregistration) {
        List<CampaignPlan.ModelShare> shares =
                draft.profiles().stream().map(profile -> share(draft, profile)).toList();
        long calls = shares.stream().mapToLong(CampaignPlan.ModelShare::calls).sum();
        long input =
                shares.stream().mapToLong(CampaignPlan.ModelShare::inputTokens).sum();
        long output =
                shares.stream().mapToLong(CampaignPlan.ModelShare::outputTokens).sum();
        Double usd = cost(shares);
        // Models run side by side.
        long seconds = shares.stream()
                .mapToLong(CampaignPlan.ModelShare::seconds)
                .max()
                .orElse(0);
        Design design = draft.proposal().design();
        return new CampaignPlan(
                draft.file(),
                design.trialsPerModel() * draft.file().models().size(),
                calls,
                input,
                output,
                usd,
                seconds,
                shares,
                design.materials(),
                draft.proposal().samples(),
                warnings(draft),
                power,
                preregistration,
                batching(draft, usd));
    }

    private static @Nullable Double cost(List<CampaignPlan.ModelShare> shares) {
        List<Double> costs = knownCosts(shares);
        return costs.size() == shares.size()
                ? costs.stream().mapToDouble(Double::doubleValue).sum()
                : null;
    }

    private static CampaignPlan.@Nullable Batching batching(Draft draft, @Nullable Double usd) {
        if (!draft.profiles().stream().allMatch(ModelProfile::batchApi)) {
            return null;
        }
        Double direct = usd == null ? null : usd / shareOfPrice(draft);
        return new CampaignPlan.Batching(direct, direct == null ? null : Price.IN_BATCHES * direct, waves(draft));
    }

    private static double shareOfPrice(Draft draft) {
        return draft.file().inBatches() ? Price.IN_BATCHES : 1;
    }

    private static int waves(Draft draft) {
        Stopping stopping = draft.proposal().design().plan().committed().stopping();
        return draft.proposal().callsInTurn() * (stopping == null ? 1 : stopping.looks());
    }

    private static CampaignPlan.ModelShare share(Draft draft, ModelProfile profile) {
        long calls = 0;
        long input = 0;
        long output = 0;
        for (String subject : draft.file().models()) {
            for (Proposal.Load load : draft.proposal().loads()) {
                if (profile.model().equals(Objects.requireNonNullElse(load.model(), subject))) {
                    calls += load.calls();
                    input += load.inputTokens();
                    output += load.outputTokens();
                }
            }
        }
        double seconds =
                Math.ceil((double) calls / profile.callsInFlight(draft.file().concurrency()))
                        * profile.secondsPerCall();
        if (profile.requestsPerMinute() != null) {
            seconds = Math.max(seconds, 60.0 * calls / profile.requestsPerMinute());
        }
        if (profile.tokensPerMinute() != null) {
            seconds = Math.max(seconds, 60.0 * (input + output) / profile.tokensPerMinute());
        }
        if (draft.file().inBatches()) {
            seconds = (double) waves(draft) * LONGEST_WAVE.toSeconds();
        }
        Double usd = profile.price() == null
                ? null
                : shareOfPrice(draft) * profile.price().usd(new Usage(input, 0, 0, output, 0));
        return new CampaignPlan.ModelShare(
                profile.model(),
                profile.simulated(),
                calls,
                input,
                output,
                usd,
                (long) Math.ceil(seconds),
                profile.unavailable());
    }

    /** The warnings that are worth repeating when the campaign starts. */
    static List<String> risks(Draft draft) {
        List<String> risks = new ArrayList<>(draft.proposal().warnings());
        draft.profiles().forEach(profile -> risks.addAll(profile.warnings()));
        List<CampaignPlan.ModelShare> shares =
                draft.profiles().stream().map(profile -> share(draft, profile)).toList();
        if (draft.file().inBatches() && waves(draft) > FEW_WAVES) {
            risks.add("This campaign needs " + waves(draft)
                    + " waves of batches, one after another, and each can take a day.");
        }
        splitByBudget(draft, shares).ifPresent(risks::add);
        Budget budget = draft.file().budget();
        if (exceeds(shares.stream().mapToLong(CampaignPlan.ModelShare::calls).sum(), budget.calls())
                || exceeds(
                        shares.stream()
                                .mapToLong(share -> share.inputTokens() + share.outputTokens())
                                .sum(),
                        budget.tokens())
                || exceeds(
                        knownCosts(shares).stream()
                                .mapToDouble(Double::doubleValue)
                                .sum(),
                        budget.usd())) {
            risks.add(
                    draft.file().reuse() == null
                            ? "The budget is below this campaign's estimate, so it may pause before its end."
                            : "The budget is below this campaign's estimate, which includes the calls that `reuse` gets for nothing. It pauses only if the new ones exceed the budget.");
        }
        return risks;
    }

    /** A wave goes out whole only if its worst case fits beside all that is spent before it. */
    private static Optional<String> splitByBudget(Draft draft, List<CampaignPlan.ModelShare> shares) {
        if (!draft.file().inBatches()) {
            return Optional.empty();
        }
        double usd = 0;
        double tokens = 0;
        for (int model = 0; model < shares.size(); model++) {
            CampaignPlan.ModelShare share = shares.get(model);
            ModelProfile profile = draft.profiles().get(model);
            long input = RESERVED_PER_INPUT_TOKEN * share.inputTokens() + RESERVED_PER_CALL * share.calls();
            long output = share.calls() * profile.batchOutputCap();
            tokens += share.inputTokens() + share.outputTokens() + (double) (input + output) / waves(draft);
            if (profile.price() != null && share.usd() != null) {
                usd += share.usd()
                        + Price.IN_BATCHES * profile.price().usd(new Usage(input, 0, 0, output, 0)) / waves(draft);
            }
        }
        Budget budget = draft.file().budget();
        if (!exceeds(usd, budget.usd()) && !exceeds(tokens, budget.tokens())) {
            return Optional.empty();
        }
        return Optional.of(
                "A batch reserves its calls' worst case, and the budget is too low for a whole wave's. So the campaign will take many more"
                        + " batches, one after another, or pause. Lower sampling.maxTokens, or raise the cap to about "
                        + (exceeds(usd, budget.usd())
                                ? String.format(Locale.ROOT, "$%.2f", Math.ceil(100 * usd) / 100)
                                : Math.round(tokens) + " tokens")
                        + "; only what is used is spent.");
    }

    private static List<Double> knownCosts(List<CampaignPlan.ModelShare> shares) {
        return shares.stream()
                .map(CampaignPlan.ModelShare::usd)
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<String> warnings(Draft draft) {
        List<String> warnings = new ArrayList<>();
        for (ModelProfile profile : draft.profiles()) {
            if (profile.unavailable() != null) {
                warnings.add(profile.model() + " cannot be called yet: " + profile.unavailable());
            }
            if (profile.price() == null) {
                warnings.add(profile.model() + " has no known price; providers.yaml can give it one.");
            }
        }
        warnings.addAll(risks(draft));
        if (draft.reused() != null) {
            warnings.add("These figures are for the whole design. Calls that "
                    + draft.file().reuse() + " has recorded will cost nothing.");
        }
        if (draft.proposal().design().plan().committed().stopping() != null) {
            warnings.add("These figures are for every look. Early stopping can only lower them.");
        }
        RegressionPlan.in(draft.proposal().design().plan())
                .forEach(regression -> warnings.addAll(
                        regression.warningsFor(draft.file().models().size())));
        return warnings;
    }

    private static boolean exceeds(Number estimate, @Nullable Number cap) {
        return cap != null && estimate.doubleValue() > cap.doubleValue();
    }
}
