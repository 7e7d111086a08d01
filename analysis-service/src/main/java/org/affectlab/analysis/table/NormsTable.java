package org.affectlab.analysis.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.statistics.Equivalence;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.contracts.plan.NormsPlan;
import org.affectlab.contracts.unit.Procedure;
import org.affectlab.contracts.unit.Sides;
import org.affectlab.contracts.unit.Units;
import org.jspecify.annotations.Nullable;

/** Computes a {@link NormsPlan}. */
public final class NormsTable implements Tabulator {
    /** The key in {@code where} that names the norm's group. */
    public static final String NORM = "norm";

    /**
     * One measure in one group of trials, against one norm.
     *
     * @param strict the same comparison with one observation for each unit
     */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Line(
            Map<String, String> where,
            String measure,
            @JsonUnwrapped Comparison comparison,
            boolean sdIsUpperBound,
            @Nullable Equivalence equivalence,
            @Nullable Comparison strict,
            @Nullable Equivalence strictEquivalence)
            implements Compared {
        public boolean equivalent() {
            return equivalence != null && equivalence.equivalent();
        }

        /** Whether the strict tests were made, and do not confirm an arrow or an equivalence. */
        @Override
        public boolean removedByStrict() {
            return Compared.super.removedByStrict()
                    || (equivalent() && strictEquivalence != null && !strictEquivalence.equivalent());
        }
    }

    private final NormsPlan plan;
    private final Scope scope;

    static Kind kind(NormsPlan plan) {
        return new Kind(
                TableKind.NORMS,
                scope -> new NormsTable(plan, scope),
                levels -> Kind.Behind.alone(plan.trials(), plan.by()),
                Kind.Account.ofMeans("We compared scores with published norms.", plan.unit(), remarks(plan)),
                Kind.Standing.of(Kind.Rank.TESTS, plan),
                plan.unit(),
                unit -> List.of(View.scores(plan.id(), plan.trials(), plan.by(), unit, plan.measures())));
    }

    private NormsTable(NormsPlan plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        scope.results().track(plan.measures());
    }

    private static List<String> remarks(NormsPlan plan) {
        List<String> remarks = new ArrayList<>();
        remarks.add("Equivalence to a norm was tested by two one-sided Welch tests, with a margin of "
                + Numerals.exact(plan.margin()) + " of the norm's standard deviation.");
        if (plan.norms().stream().anyMatch(NormsPlan.Norm::sdIsUpperBound)) {
            remarks.add("A norm whose standard deviation is only an upper bound got Welch's test alone.");
        }
        return remarks;
    }

    @Override
    public List<Line> rows(Map<String, List<? extends Row>> earlier) {
        List<Tested> rows = Tested.corrected(
                plan.sides(scope.roster()).stream().flatMap(this::tests).toList(), scope);
        return IntStream.range(0, rows.size())
                .mapToObj(row ->
                        line(rows.get(row), plan.norms().get(row % plan.norms().size())))
                .toList();
    }

    /** One for each norm in turn. */
    private Stream<Tested> tests(Sides sides) {
        Procedure procedure = scope.design().procedure(plan.measures());
        Inference inference = new Inference(procedure, scope.alpha(), true);
        Units units = sides.units(procedure);
        Units wordings = sides.strictUnits(procedure);
        return plan.norms().stream().map(norm -> {
            Observed scores = scope.results().of(sides.group(), norm.measure());
            Sample people = Sample.withSd(
                    norm.people().n(), norm.people().mean(), norm.people().sd());
            return new Tested(
                    sides.group().levels(),
                    norm.measure(),
                    inference.againstPeople(scores, units, people, norm.sdIsUpperBound()),
                    wordings == null ? null : inference.againstPeople(scores, wordings, people, norm.sdIsUpperBound()));
        });
    }

    private Line line(Tested row, NormsPlan.Norm norm) {
        Map<String, String> where = scope.where(row.levels());
        where.put(NORM, norm.group());
        return new Line(
                where,
                row.measure(),
                row.first(),
                norm.sdIsUpperBound(),
                equivalence(row.first(), norm),
                row.strict(),
                equivalence(row.strict(), norm));
    }

    /** A margin made from an upper bound would be too wide, and find equivalence too readily. */
    private @Nullable Equivalence equivalence(@Nullable Comparison test, NormsPlan.Norm norm) {
        return test == null || norm.sdIsUpperBound()
                ? null
                : Equivalence.of(
                        test.group().sample(),
                        test.reference().sample(),
                        plan.margin() * norm.people().sd(),
                        scope.tests());
    }
}
