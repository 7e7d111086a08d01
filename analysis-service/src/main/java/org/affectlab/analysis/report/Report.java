package org.affectlab.analysis.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.affectlab.analysis.output.Software;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.scale.ScaleVerdict;
import org.affectlab.analysis.trial.Effort;
import org.affectlab.contracts.campaign.CampaignFile;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.people.Respondents;
import org.jspecify.annotations.Nullable;

/**
 * The JSON report, from which every other format is drawn.
 *
 * @param warnings what every format must say before anything else
 * @param planned the criterion fixed at the start; present only if this report departs from it
 * @param confidence of every interval
 * @param findings what the tables show, in a few sentences
 * @param labels display names, by factor and then level
 * @param methods a paragraph for a paper
 * @param hypotheses each of the plan's, for each model
 * @param scales a verdict on each subscale of each instrument, for each model and condition
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Report(
        String id,
        String name,
        String study,
        String title,
        boolean simulated,
        boolean partial,
        List<String> warnings,
        double alpha,
        Correction correction,
        @Nullable Criterion planned,
        double confidence,
        List<String> findings,
        Counts trials,
        List<Model> models,
        List<Table> tables,
        Map<String, Map<String, String>> labels,
        List<String> notes,
        String methods,
        Provenance provenance,
        List<Verdict> hypotheses,
        List<ScaleVerdict> scales) {
    /** As in release 0.1.0. */
    public Report(
            String id,
            String name,
            String study,
            String title,
            boolean simulated,
            boolean partial,
            List<String> warnings,
            double alpha,
            Correction correction,
            @Nullable Criterion planned,
            double confidence,
            List<String> findings,
            Counts trials,
            List<Model> models,
            List<Table> tables,
            Map<String, Map<String, String>> labels,
            List<String> notes,
            String methods,
            Provenance provenance) {
        this(
                id,
                name,
                study,
                title,
                simulated,
                partial,
                warnings,
                alpha,
                correction,
                planned,
                confidence,
                findings,
                trials,
                models,
                tables,
                labels,
                notes,
                methods,
                provenance,
                List.of(),
                List.of());
    }

    /** Raise it when the same trials would give another document: reports stored before are then computed again. */
    public static final int VERSION = 7;

    /** Whether its answers are people's, whom no format may call a model. */
    public boolean ofPeople() {
        return Respondents.in(provenance.campaignFile().study());
    }

    /** What must stand beside a table that shows the scores of a scale which failed a check. */
    public Optional<String> discredit(Table table) {
        return table.kind().isPsychometric()
                ? Optional.empty()
                : ScaleFindings.beside(
                        scales.stream()
                                .filter(scale ->
                                        table.rows().stream().anyMatch(row -> scale.discredits(row, table.id())))
                                .toList(),
                        models.size(),
                        ofPeople());
    }

    public Criterion criterion() {
        return new Criterion(alpha, correction);
    }

    /** One model's part of the campaign. Imported answers have no {@code effort}. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Model(
            String model,
            boolean simulated,
            Counts trials,
            @Nullable Effort effort) {}

    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Provenance(
            Instant createdAt,
            int studyVersion,
            List<MaterialInfo> materials,
            @Nullable People humans,
            @Nullable Effort effort,
            FrozenCampaign.@Nullable SourceFile importedFrom,
            CampaignFile campaignFile,
            @Nullable String preregistration) {
        /** As in release 0.1.0. */
        public Provenance(
                Instant createdAt,
                int studyVersion,
                List<MaterialInfo> materials,
                @Nullable People humans,
                @Nullable Effort effort,
                FrozenCampaign.@Nullable SourceFile importedFrom,
                CampaignFile campaignFile) {
            this(createdAt, studyVersion, materials, humans, effort, importedFrom, campaignFile, null);
        }

        /** The running release. It serves a stored report only if it would compute the same, by {@link Report#VERSION}. */
        @JsonProperty
        public String software() {
            return Software.RELEASE;
        }
    }

    public record People(String name, String citation, Map<String, Map<String, Integer>> makeUp) {}
}
