package org.affectlab.contracts.design;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.unit.Procedure;

/**
 * A study with its settings resolved.
 *
 * @param version of the study's code; it changes whenever the same settings would send other prompts
 * @param settings the {@code study} section, with every default filled in and every material pinned
 */
public record Design(
        String kind,
        int version,
        JsonNode settings,
        List<MaterialInfo> materials,
        long trialsPerModel,
        AnalysisPlan plan) {
    public record Sample(Map<String, String> factors, List<Message> messages) {}

    /** The one that suits all of these measures. */
    public Procedure procedure(List<String> measures) {
        return Procedure.of(
                kind,
                measures.stream()
                        .allMatch(measure -> plan.questionnaires().stream()
                                .anyMatch(key -> key.subscales().containsKey(measure))));
    }
}
