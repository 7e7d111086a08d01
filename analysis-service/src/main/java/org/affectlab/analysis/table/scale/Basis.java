package org.affectlab.analysis.table.scale;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.contracts.plan.Framing;
import org.affectlab.contracts.trial.EmotionFactors;
import org.affectlab.contracts.trial.Trial;

/** What tells a group's sheets apart, and so what a correlation across them means. */
public enum Basis {
    PEOPLE("people", EmotionFactors.PERSON),
    PARTICIPANTS("participants", Framing.PARTICIPANT),
    PERSONAS("persona texts", "persona", "text"),
    SITUATIONS("situations", EmotionFactors.SITUATION, EmotionFactors.FACTOR),
    ROWS("rows of a dataset", "row"),

    /** One respondent, asked again or in other ways. */
    SHEETS("sheets of one respondent");

    public static final String ONE_RESPONDENT =
            "The sheets differ only in item order, presentation or sampling. Structure across those is not structure across participants.";

    private final String noun;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> factors;

    Basis(String noun, String... factors) {
        this.noun = noun;
        this.factors = List.of(factors);
    }

    static Basis of(Trial trial) {
        return Stream.of(values())
                .filter(basis -> basis == SHEETS || trial.factors().containsKey(basis.factors.get(0)))
                .findFirst()
                .orElseThrow();
    }

    /** Those that name a respondent. */
    List<String> factors() {
        return factors;
    }

    /** As in "120 participants". */
    public String count(long n) {
        return Numerals.count(n) + " " + noun;
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
