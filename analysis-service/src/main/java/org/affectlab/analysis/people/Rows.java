package org.affectlab.analysis.people;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.affectlab.analysis.people.PeopleComparison.EffectRow;
import org.affectlab.analysis.people.PeopleComparison.Histogram;
import org.affectlab.analysis.people.PeopleComparison.LevelRow;
import org.affectlab.analysis.people.PeopleComparison.Own;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.analysis.table.Inference;
import org.affectlab.analysis.table.Measure;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.UnitValues;
import org.affectlab.analysis.table.View;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.LevelsPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.contracts.unit.Procedure;
import org.affectlab.contracts.unit.Roster;
import org.affectlab.contracts.unit.Sides;
import org.affectlab.contracts.unit.Units;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a comparison. Each is one of the model's, beside the people who agree with it on every factor that they have.
 *
 * @param planned decides each party's own arrows
 */
record Rows(Design design, Party model, Party people, Criterion planned) {

    /** A row of the study's table, in the model and in the people. */
    private record Match(Sides ofModel, Sides ofPeople) {}

    private record Draft(Own model, Own people, Gap.Tests gap) {}

    private record Answers(
            Map<String, String> where,
            String measure,
            Gap gap,
            @Nullable UnitValues wordings,
            @Nullable UnitValues theirWordings) {}

    /** Empty for a table that compares nothing with a control, or with the other levels. */
    List<EffectRow> effects(TablePlan table) {
        if (table instanceof ContrastPlan plan) {
            return effects(matches(plan::sides, true), plan.measures());
        }
        return table instanceof LevelsPlan plan
                ? effects(matches(roster -> plan.sides(roster).toList(), true), plan.measures())
                : List.of();
    }

    private List<EffectRow> effects(List<Match> matches, List<String> measures) {
        List<Draft> drafts = matches.stream()
                .flatMap(match -> measures.stream().filter(people::measured).map(measure -> draft(match, measure)))
                .toList();
        UnaryOperator<Own> ofModel = corrector(drafts.stream().map(Draft::model).toList());
        UnaryOperator<Own> ofPeople =
                corrector(drafts.stream().map(Draft::people).distinct().toList());
        return drafts.stream()
                .map(draft -> {
                    Own own = ofModel.apply(draft.model());
                    Own theirs = ofPeople.apply(draft.people());
                    return new EffectRow(
                            own.where(),
                            own.measure(),
                            draft.gap().first(),
                            draft.gap().strict(),
                            own,
                            theirs,
                            theirs.comparison().overturned()
                                    ? null
                                    : own.comparison().agreesWith(theirs.comparison()));
                })
                .toList();
    }

    private Draft draft(Match match, String measure) {
        Procedure procedure = design.procedure(List.of(measure));
        Inference inference = new Inference(procedure, planned.alpha(), true);
        Units units = match.ofModel().units(procedure);
        Units wordings = match.ofModel().strictUnits(procedure);
        Units persons = match.ofPeople().units(procedure);
        Own own = new Own(
                where(model, match.ofModel()),
                measure,
                model.compare(units, measure, inference),
                wordings == null ? null : model.compare(wordings, measure, inference));
        Units theirWordings = people.isPeople() ? null : match.ofPeople().strictUnits(procedure);
        Own theirs = new Own(
                where(people, match.ofPeople()),
                measure,
                people.compare(persons, measure, inference),
                theirWordings == null ? null : people.compare(theirWordings, measure, inference));
        Gap gap = new Gap(model.values(units, measure), people.values(persons, measure), procedure, planned.alpha());
        return new Draft(
                own,
                theirs,
                gap.ofEffects(
                        own.comparison(),
                        theirs.comparison(),
                        wordings == null ? null : model.values(wordings, measure),
                        theirWordings == null ? null : people.values(theirWordings, measure)));
    }

    /** A party's tests in one table are a family, as in its own report. */
    private UnaryOperator<Own> corrector(List<Own> rows) {
        Family first = PeopleComparer.family(rows.stream().map(Own::comparison), planned);
        Family strict = PeopleComparer.family(rows.stream().map(Own::strict).filter(Objects::nonNull), planned);
        return row -> new Own(
                row.where(),
                row.measure(),
                row.comparison().within(first),
                row.strict() == null ? null : row.strict().within(strict));
    }

    /** Adds each row's histogram. Those of one measure have the same bins. */
    List<LevelRow> levels(View view, List<Histogram> histograms) {
        List<Answers> rows = matches(
                        roster -> roster.select(view.trials()).by(view.by()).stream()
                                .map(group -> Sides.alone(group, view.unit()))
                                .toList(),
                        false)
                .stream()
                .flatMap(match -> view.measures().stream()
                        .map(Measure::name)
                        .filter(people::measured)
                        .map(measure -> answers(match, measure)))
                .toList();
        Map<String, Bins> bins = new HashMap<>();
        for (Answers row : rows) {
            if (row.gap().model().answers().findAny().isPresent()
                    && row.gap().people().answers().findAny().isPresent()) {
                Bins shared = bins.computeIfAbsent(
                        row.measure(),
                        measure -> Bins.over(rows.stream()
                                .filter(other -> other.measure().equals(measure))
                                .flatMapToDouble(other -> DoubleStream.concat(
                                        other.gap().model().answers(),
                                        other.gap().people().answers()))
                                .toArray()));
                histograms.add(new Histogram(
                        view.id(),
                        row.where(),
                        row.measure(),
                        shared.count(
                                row.gap().model().answers(), row.gap().people().answers())));
            }
        }
        return rows.stream().map(Rows::level).toList();
    }

    private Answers answers(Match match, String measure) {
        Units units = match.ofModel().units(Procedure.GENERAL);
        Units wordings = match.ofModel().strictUnits(Procedure.GENERAL);
        Units theirWordings = people.isPeople() ? null : match.ofPeople().strictUnits(Procedure.GENERAL);
        return new Answers(
                where(model, match.ofModel()),
                measure,
                new Gap(
                        model.values(units, measure),
                        people.values(match.ofPeople().units(Procedure.GENERAL), measure),
                        design.procedure(List.of(measure)),
                        planned.alpha()),
                wordings == null ? null : model.values(wordings, measure),
                theirWordings == null ? null : people.values(theirWordings, measure));
    }

    private static LevelRow level(Answers row) {
        Gap.Tests tests = row.gap().ofMeans(row.wordings(), row.theirWordings());
        Double ofModel = sd(row.gap().model());
        Double ofPeople = sd(row.gap().people());
        return new LevelRow(
                row.where(),
                row.measure(),
                tests.first(),
                tests.strict(),
                ofModel,
                ofPeople,
                ofModel == null || ofPeople == null || ofPeople == 0 ? null : ofModel / ofPeople);
    }

    private static @Nullable Double sd(UnitValues values) {
        Sample answers = Sample.of(values.answers().toArray());
        return answers.n() < 2 ? null : answers.sd();
    }

    private List<Match> matches(Function<Roster, List<Sides>> rows, boolean withReference) {
        Predicate<Sides> filled = sides -> !withReference || sides.reference().size() > 0;
        Map<Map<String, String>, Sides> ofPeople = new HashMap<>();
        rows.apply(people.roster()).stream()
                .filter(filled)
                .forEach(sides -> ofPeople.put(sides.group().levels(), sides));
        return rows.apply(model.roster()).stream()
                .filter(filled)
                .flatMap(sides -> Stream.ofNullable(
                                ofPeople.get(people.known(sides.group().levels())))
                        .map(theirs -> new Match(sides, theirs)))
                .toList();
    }

    private static Map<String, String> where(Party party, Sides sides) {
        Map<String, String> where = new LinkedHashMap<>(Map.of(Row.MODEL, party.name()));
        where.putAll(sides.group().levels());
        return where;
    }
}
