package org.affectlab.analysis.people;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.analysis.statistics.TestChoice;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.Group;
import org.affectlab.analysis.table.Uneven;
import org.affectlab.analysis.table.UnitValues;
import org.affectlab.contracts.unit.Counted;
import org.affectlab.contracts.unit.Procedure;
import org.jspecify.annotations.Nullable;

/**
 * Tests a model's figure minus the people's. Another model can stand in their place, and then has wordings too.
 *
 * @param procedure the measure's
 */
record Gap(UnitValues model, UnitValues people, Procedure procedure, double alpha) {

    /** The first test, and the strict one if the model has several wordings. Neither is corrected yet. */
    record Tests(Comparison first, @Nullable Comparison strict) {}

    /** Each side of the result has the party's effect as its mean. */
    Tests ofEffects(
            Comparison ofModel,
            Comparison ofPeople,
            @Nullable UnitValues wordings,
            @Nullable UnitValues theirWordings) {
        Estimate theirs = effect(people, people.group(), people.reference());
        Difference difference =
                test(effect(model, model.group(), model.reference()).minus(theirs));
        Uneven shares = ofModel.uneven() != null ? ofModel.uneven() : ofPeople.uneven();
        Comparison first = checked(
                asEffect(ofModel.group(), ofModel.difference().delta()),
                asEffect(ofPeople.group(), ofPeople.difference().delta()),
                difference,
                shares,
                upwards -> test(extreme(model, ofModel, upwards).minus(extreme(people, ofPeople, !upwards))));
        if (wordings == null) {
            return new Tests(first, null);
        }
        Estimate worded = overWordings(wordings);
        Group side = new Group(
                wordings.group().length,
                worded.fewest() == 0 ? null : worded.value(),
                null,
                Map.of(),
                Counted.WORDINGS,
                null,
                null);
        return new Tests(
                first, strict(side, first, worded.minus(theirWordings == null ? theirs : overWordings(theirWordings))));
    }

    Tests ofMeans(@Nullable UnitValues wordings, @Nullable UnitValues theirWordings) {
        DoubleSummaryStatistics seen = seen();
        Comparison first = checked(
                model.described(),
                people.described(),
                means(model.group(), people.group()),
                model.unevenAgainst(people),
                upwards -> means(
                        model.groupSupposing(upwards ? seen.getMax() : seen.getMin()),
                        people.groupSupposing(upwards ? seen.getMin() : seen.getMax())));
        return new Tests(
                first,
                wordings == null
                        ? null
                        : strict(
                                wordings.described(),
                                first,
                                Estimate.mean(wordings.group())
                                        .minus(
                                                theirWordings == null
                                                        ? mean(people.group())
                                                        : Estimate.mean(theirWordings.group()))));
    }

    private Difference means(double[] ofModel, double[] ofPeople) {
        return DoubleStream.concat(Arrays.stream(ofModel), Arrays.stream(ofPeople))
                        .allMatch(value -> value == 0 || value == 1)
                ? new TestChoice(Procedure.GENERAL, false, false, alpha).independent(ofModel, ofPeople)
                : test(mean(ofModel).minus(mean(ofPeople)));
    }

    /** A questionnaire's score is near enough to normal for a few units. */
    private boolean scores() {
        return procedure != Procedure.GENERAL;
    }

    private Difference test(Estimate estimate) {
        return estimate.test(scores() ? PeopleComparison.FEWEST_SCORES : Procedure.SMALL, alpha);
    }

    /** It only checks the first test, so it is made only where that is. */
    private Comparison strict(Group side, Comparison first, Estimate estimate) {
        return Comparison.uncorrected(
                side, first.reference(), estimate.test(first.difference().tested() ? 2 : Integer.MAX_VALUE, alpha));
    }

    private Estimate mean(double[] values) {
        DoubleSummaryStatistics seen = seen();
        return scores() ? Estimate.mean(values) : Estimate.guardedMean(values, seen.getMin(), seen.getMax());
    }

    private Estimate effect(UnitValues party, double[] group, double[] reference) {
        if (!party.paired()) {
            return mean(group).minus(mean(reference));
        }
        DoubleSummaryStatistics seen = seen();
        double width = seen.getMax() - seen.getMin();
        double[] changes = changes(group, reference);
        return scores() ? Estimate.mean(changes) : Estimate.guardedMean(changes, -width, width);
    }

    private Estimate overWordings(UnitValues wordings) {
        double[] group = wordings.group();
        double[] reference = wordings.reference();
        if (wordings.paired()) {
            return Estimate.mean(changes(group, reference));
        }
        return procedure.welchOnWordings(group.length, reference.length)
                ? Estimate.mean(group).minus(Estimate.mean(reference))
                : Estimate.pooledDifference(group, reference);
    }

    private static double[] changes(double[] group, double[] reference) {
        return IntStream.range(0, group.length)
                .mapToDouble(pair -> group[pair] - reference[pair])
                .toArray();
    }

    /** The largest or the smallest effect that a party's missing answers allow, if they are uneven. */
    private Estimate extreme(UnitValues party, Comparison own, boolean largest) {
        DoubleSummaryStatistics seen = party.answers().summaryStatistics();
        return own.uneven() == null
                ? effect(party, party.group(), party.reference())
                : effect(
                        party,
                        party.groupSupposing(largest ? seen.getMax() : seen.getMin()),
                        party.referenceSupposing(largest ? seen.getMin() : seen.getMax()));
    }

    /** Where answers are missing unevenly, an arrow must also stand in the worst case. */
    private static Comparison checked(
            Group ofModel,
            Group ofPeople,
            Difference difference,
            @Nullable Uneven shares,
            Function<Boolean, Difference> extreme) {
        Double delta = difference.delta();
        if (shares == null || delta == null) {
            return Comparison.uncorrected(ofModel, ofPeople, difference);
        }
        Difference least = extreme.apply(false);
        Difference most = extreme.apply(true);
        Difference worst = delta > 0 ? least : most;
        boolean overturns = difference.arrow() != Arrow.NONE && worst.arrow() != difference.arrow();
        Uneven uneven = new Uneven(
                shares.share(),
                shares.referenceShare(),
                new Difference.Interval(Objects.requireNonNull(least.delta()), Objects.requireNonNull(most.delta())),
                Objects.requireNonNull(worst.delta()) * delta > 0 ? worst.p() : Double.valueOf(1),
                overturns,
                overturns);
        return new Comparison(
                ofModel,
                ofPeople,
                overturns ? difference.withArrow(Arrow.NONE) : difference,
                Family.Corrected.NONE,
                uneven);
    }

    private static Group asEffect(Group treated, @Nullable Double effect) {
        return new Group(treated.n(), effect, null, treated.excluded(), treated.nUnit(), treated.nTrials(), null);
    }

    private DoubleSummaryStatistics seen() {
        return DoubleStream.concat(model.answers(), people.answers()).summaryStatistics();
    }
}
