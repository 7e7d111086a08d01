package org.affectlab.analysis.compare;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.CampaignComparison.Setting;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.plan.QuestionnaireKey;

/** Says whether two campaigns asked the same questions. */
public final class Designs {
    private static final int SETTINGS_NAMED = 6;

    private Designs() {}

    /** Refuses campaigns whose scores are not on one scale, whatever their measures are called. */
    public static void requireComparable(FrozenCampaign a, FrozenCampaign b) {
        for (FrozenCampaign campaign : List.of(a, b)) {
            if (campaign.design().plan().committed().stopping() != null) {
                throw new BadInput(
                        "campaign " + campaign.id(),
                        "has early stopping, which a comparison's tests would not account for. Run its file without `stopping` and with `reuse: "
                                + campaign.id() + "`; that buys only the skipped trials");
            }
        }
        if (!a.design().kind().equals(b.design().kind())) {
            throw refusal(
                    a, b, "are different studies", a.design().kind(), b.design().kind());
        }
        List<String> ofA = questionnaires(a);
        List<String> ofB = questionnaires(b);
        if (!ofA.isEmpty() && !ofB.isEmpty() && Collections.disjoint(ofA, ofB)) {
            throw refusal(a, b, "share no questionnaire", String.join(", ", ofA), String.join(", ", ofB));
        }
    }

    private static List<String> questionnaires(FrozenCampaign campaign) {
        return campaign.design().plan().questionnaires().stream()
                .map(Designs::scale)
                .toList();
    }

    private static String scale(QuestionnaireKey key) {
        return key.name() + " from " + key.min() + " to " + key.max();
    }

    private static BadInput refusal(FrozenCampaign a, FrozenCampaign b, String why, String ofA, String ofB) {
        return new BadInput(
                "with",
                "campaigns " + a.id() + " and " + b.id() + " cannot be compared, since they " + why + ": " + ofA
                        + " against " + ofB);
    }

    /** Everything that differs and could change a prompt or a score. A name, a budget or a concurrency cannot. */
    public static List<Setting> differences(FrozenCampaign a, FrozenCampaign b) {
        Map<String, String> ofA = settings(a);
        Map<String, String> ofB = settings(b);
        return Stream.concat(ofA.keySet().stream(), ofB.keySet().stream())
                .distinct()
                .map(name -> new Setting(name, ofA.get(name), ofB.get(name)))
                .filter(setting -> !Objects.equals(setting.a(), setting.b()))
                .toList();
    }

    public static String names(List<Setting> differences) {
        int more = differences.size() - SETTINGS_NAMED;
        return differences.stream().limit(SETTINGS_NAMED).map(Setting::name).collect(Collectors.joining(", "))
                + (more > 0 ? " and " + more + " more" : "");
    }

    private static Map<String, String> settings(FrozenCampaign campaign) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("answers", campaign.importedFrom() == null ? "collected by affectlab" : "imported");
        settings.put("study version", String.valueOf(campaign.design().version()));
        settings.put("seed", String.valueOf(campaign.file().seed()));
        flatten("sampling", Json.MAPPER.valueToTree(campaign.file().sampling()), settings);
        flatten("study", campaign.design().settings(), settings);
        campaign.design()
                .materials()
                .forEach(material -> settings.merge(
                        "materials." + material.kind(), material.reference(), (one, more) -> one + ", " + more));
        return settings;
    }

    private static void flatten(String name, JsonNode value, Map<String, String> settings) {
        if (value.isObject()) {
            value.properties().forEach(field -> flatten(name + "." + field.getKey(), field.getValue(), settings));
        } else if (!value.isNull()) {
            settings.put(name, value.isTextual() ? value.asText() : value.toString());
        }
    }
}
