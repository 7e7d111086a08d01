package org.affectlab.analysis.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.StrictOutcome;
import org.affectlab.analysis.table.Table;
import org.affectlab.contracts.plan.Commitments;
import org.affectlab.contracts.plan.Commitments.Hypothesis;
import org.jspecify.annotations.Nullable;

/**
 * What one model's results make of a hypothesis, by the rule that the preregistration states.
 *
 * @param strictOutcome that of the hypothesis's row
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Verdict(
        @JsonUnwrapped Hypothesis hypothesis,
        String model,
        Outcome outcome,
        @Nullable StrictOutcome strictOutcome) {
    public enum Outcome {
        SUPPORTED,
        /** By the same evidence, in the other direction. */
        CONTRADICTED,
        UNSUPPORTED,
        UNTESTED;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The primary hypothesis first. */
    static List<Verdict> of(Commitments commitments, List<Report.Model> models, List<Table> tables) {
        return commitments.hypotheses().stream()
                .sorted(Comparator.comparing(hypothesis -> !hypothesis.primary()))
                .flatMap(hypothesis -> models.stream().map(model -> of(hypothesis, model.model(), tables)))
                .toList();
    }

    private static Verdict of(Hypothesis hypothesis, String model, List<Table> tables) {
        return row(hypothesis, model, table(hypothesis, tables))
                .map(row -> new Verdict(hypothesis, model, outcome(hypothesis, row), row.strictOutcome()))
                .orElseGet(() -> new Verdict(hypothesis, model, Outcome.UNTESTED, null));
    }

    static Table table(Hypothesis hypothesis, List<Table> tables) {
        return tables.stream()
                .filter(table -> table.id().equals(hypothesis.table()))
                .findFirst()
                .orElseThrow();
    }

    /** Absent while none of its trials has finished. */
    static Optional<Compared> row(Hypothesis hypothesis, String model, Table table) {
        return table.rowsAs(Compared.class).stream()
                .filter(row -> row.model().equals(model)
                        && row.measure().equals(hypothesis.measure())
                        && row.levels().equals(hypothesis.where()))
                .findFirst();
    }

    private static Outcome outcome(Hypothesis hypothesis, Compared row) {
        if (!row.comparison().difference().tested()) {
            return Outcome.UNTESTED;
        }
        Arrow arrow = row.comparison().arrow();
        if (arrow == Arrow.NONE || row.comparison().overturned() || row.strictOutcome() == StrictOutcome.FAILED) {
            return Outcome.UNSUPPORTED;
        }
        return (arrow == Arrow.UP) == (hypothesis.direction() == Commitments.Direction.UP)
                ? Outcome.SUPPORTED
                : Outcome.CONTRADICTED;
    }

    /** As in "supported for this wording". */
    public String inWords() {
        return switch (outcome) {
            case SUPPORTED, CONTRADICTED ->
                outcome.word() + (strictOutcome == StrictOutcome.UNTESTED ? " for this wording" : "");
            case UNSUPPORTED -> "not supported";
            case UNTESTED -> "could not be tested";
        };
    }
}
