package org.affectlab.analysis.lineup;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.compare.CampaignComparison.Side;
import org.affectlab.analysis.compare.Comparer;
import org.affectlab.analysis.compare.Contender;
import org.affectlab.analysis.compare.Designs;
import org.affectlab.analysis.compare.Lineup;
import org.affectlab.analysis.compare.Lineup.Line;
import org.affectlab.analysis.compare.Lineup.Shift;
import org.affectlab.analysis.compare.SideWarnings;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.people.Headline;
import org.affectlab.analysis.people.PeopleComparer;
import org.affectlab.analysis.people.PeopleComparison.EffectRow;
import org.affectlab.analysis.people.PeopleComparison.LevelRow;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.analysis.statistics.MeanInterval;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.Group;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.unit.Procedure;
import org.jspecify.annotations.Nullable;

/** Computes a {@link Lineup}. It holds the first column's results and one other's at a time. */
public final class Lineups {
    /** Each has a letter. */
    public static final int MOST_COLUMNS = 26;

    private final List<Contender> contenders;
    private final Criterion criterion;
    private final Design design;
    private final List<Side> sides = new ArrayList<>();
    private final List<Line> rows = new ArrayList<>();

    private Lineups(List<Contender> contenders, Criterion criterion) {
        this.contenders = contenders;
        this.criterion = criterion;
        design = contenders.get(0).campaign().design();
    }

    public static boolean isWanted(Query query) {
        return query.all(Comparer.WITH).size() > 1
                || query.choice(Comparer.LINEUP, List.of("false", "true")).equals("true");
    }

    /** Every model of every campaign is a column, unless the query names some. */
    public static Lineup of(List<TrialSource> campaigns, Query query) {
        if (!query.all(Contender.WITH_MODEL).isEmpty()) {
            throw new BadInput(
                    Contender.WITH_MODEL, "is for a comparison of two; here `model` names the models to show");
        }
        TrialSource first = campaigns.get(0);
        for (TrialSource other : campaigns) {
            if (PeopleComparer.suits(first, other)) {
                throw new BadInput(Comparer.WITH, "people are compared with one model's campaign at a time");
            }
            Designs.requireComparable(first.campaign(), other.campaign());
        }
        List<String> wanted = query.choices(
                Contender.MODEL,
                campaigns.stream()
                        .flatMap(source -> source.campaign().file().models().stream())
                        .distinct()
                        .toList());
        List<Contender> contenders = campaigns.stream()
                .flatMap(source -> source.campaign().file().models().stream()
                        .filter(model -> wanted.isEmpty() || wanted.contains(model))
                        .map(model -> new Contender(source, model)))
                .toList();
        if (contenders.size() < 2 || contenders.size() > MOST_COLUMNS) {
            throw new BadInput(
                    Comparer.WITH,
                    "a lineup takes 2 to " + MOST_COLUMNS + " models in all, and these campaigns give "
                            + contenders.size());
        }
        return new Lineups(contenders, Comparer.criterion(first.campaign(), query)).run(true);
    }

    /** The comparison of two, led by each side's change from its control. */
    public static CampaignComparison ofTwo(TrialSource first, TrialSource second, Query query) {
        CampaignComparison comparison = Comparer.compare(first, second, query);
        List<Contender> both = List.of(
                new Contender(first, comparison.a().model()),
                new Contender(second, comparison.b().model()));
        return first.campaign().design().plan().tables().stream().anyMatch(ContrastPlan.class::isInstance)
                ? comparison.ledBy(
                        new Lineups(both, comparison.criterion()).run(false).rows())
                : comparison;
    }

    private Lineup run(boolean withScores) {
        Headline first = headline(contenders.get(0));
        for (int column = 0; column < contenders.size(); column++) {
            int place = column;
            Headline own = column == 0 ? first : headline(contenders.get(column));
            sides.add(own.side());
            own.changesAgainst(first)
                    .forEach((table, changes) -> changes.forEach(row -> rows.add(change(table, place, row))));
            if (withScores) {
                own.scoresAgainst(first)
                        .forEach((table, scores) -> scores.forEach(row -> rows.add(score(table, place, row))));
            }
        }
        Family tests = family(Shift::comparison);
        Family strict = family(Shift::strict);
        return new Lineup(
                design.kind(),
                design.plan().title(),
                sides.stream().anyMatch(Side::simulated),
                sides.stream().anyMatch(Side::partial),
                warnings(),
                criterion.alpha(),
                criterion.correction(),
                sides,
                rows.stream().map(row -> corrected(row, tests, strict)).toList(),
                design.plan().labels());
    }

    private Headline headline(Contender contender) {
        return new Headline(
                design,
                new Criterion(criterion.alpha(), Criterion.of(design.plan()).correction()),
                contender.source(),
                contender.model());
    }

    private static Line change(String table, int column, EffectRow row) {
        Comparison own = row.modelEffect().comparison();
        Difference change = own.difference();
        return new Line(
                row.where(),
                row.measure(),
                table,
                column,
                true,
                own.group().n(),
                change.delta(),
                change.interval(),
                change.tested() ? change.arrow() : null,
                row.modelEffect().strictOutcome(),
                shift(column, row));
    }

    private static Line score(String table, int column, LevelRow row) {
        Group own = row.comparison().group();
        return new Line(
                row.where(),
                row.measure(),
                table,
                column,
                false,
                own.n(),
                own.mean(),
                own.mean() == null || own.sd() == null || own.n() < Procedure.SMALL
                        ? null
                        : MeanInterval.of(Sample.withSd(own.n(), own.mean(), own.sd())),
                null,
                null,
                shift(column, row));
    }

    private static @Nullable Shift shift(int column, Compared row) {
        return column == 0 ? null : new Shift(row.where(), row.measure(), row.comparison(), row.strict());
    }

    private Family family(Function<Shift, @Nullable Comparison> test) {
        return new Family(
                rows.stream()
                        .map(Line::againstFirst)
                        .filter(Objects::nonNull)
                        .map(test)
                        .filter(Objects::nonNull)
                        .map(member -> member.difference().p()),
                criterion.alpha(),
                criterion.correction());
    }

    private static Line corrected(Line row, Family tests, Family strict) {
        Shift shift = row.againstFirst();
        return shift == null
                ? row
                : new Line(
                        row.where(),
                        row.measure(),
                        row.table(),
                        row.column(),
                        row.change(),
                        row.n(),
                        row.value(),
                        row.interval(),
                        row.arrow(),
                        row.strictOutcome(),
                        new Shift(
                                shift.where(),
                                shift.measure(),
                                shift.comparison().within(tests),
                                shift.strict() == null ? null : shift.strict().within(strict)));
    }

    private List<String> warnings() {
        List<String> warnings =
                new ArrayList<>(SideWarnings.simulated(sides).stream().toList());
        for (int column = 1; column < sides.size(); column++) {
            List<CampaignComparison.Setting> differences = Designs.differences(
                    contenders.get(0).campaign(), contenders.get(column).campaign());
            if (!differences.isEmpty()) {
                warnings.add(
                        "THE DESIGNS DIFFER: " + Lineup.letter(column) + " from A, in " + Designs.names(differences)
                                + ". A difference below may come from that, and not from the model.");
            }
        }
        warnings.addAll(SideWarnings.of(sides, contenders));
        return warnings;
    }
}
