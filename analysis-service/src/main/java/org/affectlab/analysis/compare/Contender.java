package org.affectlab.analysis.compare;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.trial.Digest;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.plan.AnalysisPlan;

/** One model's trials in one campaign. */
public record Contender(TrialSource source, String model) {
    public static final String MODEL = "model";
    public static final String WITH_MODEL = "withModel";

    /** A and B. A model that the query does not name is taken only where there is one sensible choice. */
    static List<Contender> choose(TrialSource first, TrialSource second, Query query) {
        boolean within = first.campaign().id().equals(second.campaign().id());
        List<String> ours = first.campaign().file().models();
        List<String> theirs = second.campaign().file().models();
        if (within && ours.size() == 1) {
            throw new BadInput("with", "must name another campaign, since this one has a single model");
        }
        Optional<String> a = named(query, MODEL, ours);
        Optional<String> b = named(query, WITH_MODEL, theirs);
        String modelA = a.or(() -> within && b.isEmpty() && ours.size() == 2
                        ? Optional.of(ours.get(0))
                        : counterpart(ours, b.map(List::of).orElse(theirs), within))
                .orElseThrow(() -> undecided(MODEL, "--model", first));
        String modelB = b.or(() -> counterpart(theirs, List.of(modelA), within))
                .orElseThrow(() -> undecided(WITH_MODEL, "--with-model", second));
        if (within && modelA.equals(modelB)) {
            throw new BadInput(WITH_MODEL, "must be another model than " + modelA + ", or of another campaign");
        }
        return List.of(new Contender(first, modelA), new Contender(second, modelB));
    }

    private static Optional<String> named(Query query, String parameter, List<String> models) {
        return query.one(parameter).map(unused -> query.choice(parameter, models));
    }

    /** Within a campaign the one other model; across two, the only model or else the only one that both have. */
    private static Optional<String> counterpart(List<String> models, List<String> opposite, boolean within) {
        List<String> candidates = models.stream()
                .filter(model -> models.size() == 1 || opposite.contains(model) != within)
                .toList();
        return candidates.size() == 1 ? Optional.of(candidates.get(0)) : Optional.empty();
    }

    private static BadInput undecided(String parameter, String option, TrialSource source) {
        return new BadInput(
                parameter,
                "is needed (" + option + " on the command line), since campaign "
                        + source.campaign().id() + " has several: "
                        + String.join(", ", source.campaign().file().models()));
    }

    public FrozenCampaign campaign() {
        return source.campaign();
    }

    AnalysisPlan plan() {
        return campaign().design().plan();
    }

    Stream<Digest> digests() {
        return source.digests(model);
    }

    Stream<Digest> withOpenings() {
        return source.withOpenings(model);
    }
}
