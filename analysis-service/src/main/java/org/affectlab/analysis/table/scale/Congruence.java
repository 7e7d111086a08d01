package org.affectlab.analysis.table.scale;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.analysis.factor.Unsolvable;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.trial.TrialSource;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Tucker's coefficient between a subscale's factor in a model and in imported people. {@code note} says why there is none. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Congruence(
        Map<String, String> where,
        String instrument,
        String measure,
        @Nullable Double congruence,
        @Nullable String note)
        implements Row {
    /** For each of the model's conditions in which the people answered the same items. */
    public static List<Congruence> between(TrialSource ofModel, String model, TrialSource ofPeople) {
        List<Sheaf> people =
                sheaves(ofPeople, ofPeople.campaign().file().models().get(0));
        return people.isEmpty()
                ? List.of()
                : sheaves(ofModel, model).stream()
                        .flatMap(own -> people.stream()
                                .filter(theirs -> alike(own, theirs))
                                .limit(1)
                                .flatMap(theirs -> rows(own, theirs)))
                        .toList();
    }

    private static List<Sheaf> sheaves(TrialSource source, String model) {
        Sheaves sheaves = new Sheaves(source.campaign().design(), model);
        source.withOpenings(model).forEachOrdered(sheaves::add);
        return sheaves.all();
    }

    private static boolean alike(Sheaf own, Sheaf theirs) {
        return own.instrument().equals(theirs.instrument())
                && own.key().plan().subscales().equals(theirs.key().plan().subscales())
                && own.levels().entrySet().containsAll(theirs.levels().entrySet());
    }

    private static Stream<Congruence> rows(Sheaf own, Sheaf theirs) {
        try {
            Structure ofModel = structure("The model", own);
            Structure ofPeople = structure("The people", theirs);
            return own.key().parts().stream()
                    .map(part -> new Congruence(
                            own.where(),
                            own.instrument(),
                            part,
                            ofModel.congruence(part, ofPeople.loadingsOf(part)),
                            own.basis() == Basis.SHEETS ? Basis.ONE_RESPONDENT : null));
        } catch (Unsolvable unsolvable) {
            return Stream.of(new Congruence(own.where(), own.instrument(), "all", null, unsolvable.why()));
        }
    }

    private static Structure structure(String whose, Sheaf sheaf) {
        try {
            return new Structure(sheaf, new ItemTable(sheaf).covariances());
        } catch (Unsolvable unsolvable) {
            throw new Unsolvable(whose + ": " + StringUtils.uncapitalize(unsolvable.why()));
        }
    }
}
