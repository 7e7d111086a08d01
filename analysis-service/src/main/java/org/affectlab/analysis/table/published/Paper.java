package org.affectlab.analysis.table.published;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.output.Shipped;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.material.MaterialInfo;
import org.apache.commons.lang3.StringUtils;

/** One paper's shipped figures, and the settings that gave them. */
record Paper(JsonNode facts) {
    private static final List<Paper> ALL = Stream.of("emotionbench", "psychobench", "eai")
            .map(name -> new Paper(Shipped.read(name + ".yaml")))
            .toList();

    /** They change no prompt. */
    private static final Set<String> HARMLESS = Set.of("kind", "alpha", "analysis", "reasks", "repeats");

    private static final int LONGEST_VALUE = 60;

    static Optional<Paper> of(Design design) {
        return ALL.stream()
                .filter(paper -> paper.facts.path("study").asText().equals(design.kind()))
                .findFirst();
    }

    /** Each has its own models, and an instrument if the study has any. */
    Stream<JsonNode> parts() {
        return facts.path("parts").valueStream();
    }

    /** A setting that is not known to be harmless counts as a difference. */
    List<String> differences(FrozenCampaign campaign, JsonNode part) {
        if (campaign.importedFrom() != null) {
            return List.of("the answers were imported, so their settings are unknown");
        }
        List<String> differences = new ArrayList<>();
        Double temperature = campaign.file().sampling().temperature();
        if (temperature == null || temperature != 0) {
            differences.add("temperature is " + (temperature == null ? "not set" : Numerals.exact(temperature))
                    + " (paper: 0)");
        }
        campaign.design().materials().stream()
                .filter(material -> material.kind().equals("instrument")
                        && material.name().equals(part.path("instrument").asText())
                        && material.origin() == MaterialInfo.Origin.BUILTIN)
                .forEach(material -> differences.add(material.name() + " has affectlab's instruction"));
        campaign.design()
                .settings()
                .properties()
                .forEach(setting ->
                        difference(setting.getKey(), setting.getValue(), part).ifPresent(differences::add));
        return differences;
    }

    private Optional<String> difference(String name, JsonNode value, JsonNode part) {
        if (facts.path("standIns").has(name)) {
            return facts.path("standIns").path(name).asText().equals(value.asText())
                    ? Optional.of(name + " is affectlab's wording")
                    : Optional.empty();
        }
        JsonNode theirs = part.path("settings").has(name)
                ? part.path("settings").path(name)
                : facts.path("settings").path(name);
        if (theirs.isMissingNode()) {
            return HARMLESS.contains(name) || words(facts.path("free")).contains(name)
                    ? Optional.empty()
                    : Optional.of(name + " is set");
        }
        return Set.copyOf(words(value)).equals(Set.copyOf(words(theirs)))
                ? Optional.empty()
                : Optional.of(name + " is " + shown(value) + " (paper: " + shown(theirs) + ")");
    }

    private static String shown(JsonNode value) {
        return words(value).isEmpty()
                ? "not set"
                : StringUtils.abbreviate(String.join(", ", words(value)), LONGEST_VALUE);
    }

    /** A material is named without its version. */
    static List<String> words(JsonNode value) {
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(word -> StringUtils.substringBefore(word.asText(), "@"))
                .toList();
    }
}
