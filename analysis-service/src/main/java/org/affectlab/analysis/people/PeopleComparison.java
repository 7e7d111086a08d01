package org.affectlab.analysis.people;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.scale.Congruence;
import org.jspecify.annotations.Nullable;

/**
 * The JSON comparison of a model with people, from which every other format is drawn. Each difference is the model's figure
 * minus the people's.
 *
 * @param correction decides the arrows of the differences
 * @param planned decides each party's own arrows
 * @param labels display names, by factor and then level
 */
public record PeopleComparison(
        String study,
        String title,
        boolean simulated,
        boolean partial,
        List<String> warnings,
        double alpha,
        Correction correction,
        Correction planned,
        double confidence,
        CampaignComparison.Side model,
        CampaignComparison.Side people,
        long persons,
        List<Section<EffectRow>> effects,
        List<Section<LevelRow>> distributions,
        List<Histogram> histograms,
        List<Congruence> congruence,
        Map<String, Map<String, String>> labels) {

    /** The units that each group needs for a test of a questionnaire's score. */
    public static final int FEWEST_SCORES = 5;

    public Criterion criterion() {
        return new Criterion(alpha, correction);
    }

    /** It has the id of the study's table that it follows. */
    public record Section<R extends Compared>(String id, String title, List<R> rows) {}

    /**
     * An effect in the model and in the people. The means of its comparison are those two effects.
     *
     * @param agrees whether the two have the same arrow; absent unless both were tested
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record EffectRow(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Comparison comparison,
            @Nullable Comparison strict,
            Own modelEffect,
            Own peopleEffect,
            @Nullable Boolean agrees)
            implements Compared {}

    /** A party's effect against its own control. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    @JsonIgnoreProperties({"where", "measure"})
    public record Own(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Comparison comparison,
            @Nullable Comparison strict)
            implements Compared {}

    /**
     * The model's answers in one condition, with the people's as the reference.
     *
     * @param modelSd of single answers, where the comparison's is of units
     * @param sdRatio the model's over the people's
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record LevelRow(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Comparison comparison,
            @Nullable Comparison strict,
            @Nullable Double modelSd,
            @Nullable Double peopleSd,
            @Nullable Double sdRatio)
            implements Compared {}

    /** The single answers behind a {@link LevelRow}. */
    public record Histogram(String table, Map<String, String> where, String measure, List<Bin> bins) implements Row {}

    /** How many answers are at least {@code from}, and below {@code to}. */
    public record Bin(double from, double to, long model, long people) {}
}
