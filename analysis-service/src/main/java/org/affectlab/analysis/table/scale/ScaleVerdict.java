package org.affectlab.analysis.table.scale;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.affectlab.analysis.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * Which checks one subscale passed in one model and condition.
 *
 * @param outcome failed if any check is; passed if the scale is reliable and has its structure; and otherwise untested
 */
public record ScaleVerdict(
        Map<String, String> where,
        String instrument,
        String measure,
        long n,
        Basis basis,
        Outcome outcome,
        Map<Check, Result> checks)
        implements Row {
    public enum Outcome {
        PASSED,
        FAILED,
        UNTESTED;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** {@code detail} has the figure that decided it, or why there is none. */
    public record Result(Outcome outcome, String detail) {
        static Result of(boolean passed, String detail) {
            return new Result(passed ? Outcome.PASSED : Outcome.FAILED, detail);
        }

        static Result untested(@Nullable String why) {
            return new Result(Outcome.UNTESTED, Objects.requireNonNullElse(why, ""));
        }
    }

    public Result result(Check check) {
        return Objects.requireNonNull(checks.get(check));
    }

    public List<Check> failures() {
        return Stream.of(Check.values())
                .filter(check -> result(check).outcome() == Outcome.FAILED)
                .toList();
    }

    /** Whether it failed, and the row shows its score in the same model and in no other condition. */
    public boolean discredits(Row row, String table) {
        return outcome == Outcome.FAILED
                && row.measure().equals(measure)
                && (table.endsWith("-" + instrument) || !table.matches("(scores|norms|roll-ups)-.*"))
                && where.entrySet().stream()
                        .allMatch(level ->
                                level.getValue().equals(row.where().getOrDefault(level.getKey(), level.getValue())));
    }
}
