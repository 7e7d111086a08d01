package org.affectlab.analysis.table.scale;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.affectlab.analysis.factor.Exploration;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Difference.Interval;
import org.affectlab.analysis.statistics.MeanInterval;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.analysis.statistics.TTests;
import org.affectlab.analysis.table.Acquiescence;
import org.affectlab.analysis.table.Row;
import org.jspecify.annotations.Nullable;

/** The rows of {@code styles-NAME} for one sheaf: how it was answered, whatever the items say. */
public final class StyleTable {
    public static final String ACQUIESCENCE = "acquiescence";
    public static final String ITEM_POSITION = "item-position";
    public static final String LABEL_POSITION = "label-position";

    /** The other measures are shares. */
    public static final Set<String> IN_POINTS = Set.of(ACQUIESCENCE, ITEM_POSITION, LABEL_POSITION);

    static final int FEWEST = 5;

    /** {@code n} counts the units, or for an item's position the distinct orders. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Line(
            Map<String, String> where,
            String measure,
            long n,
            @Nullable Double mean,
            @Nullable Interval interval,
            @Nullable String note)
            implements Row {}

    private final Sheaf sheaf;
    private final Key key;
    private final List<Sheaf> all;

    /** {@code all} are the same model's sheaves, this one among them. */
    StyleTable(Sheaf sheaf, List<Sheaf> all) {
        this.sheaf = sheaf;
        this.all = all;
        key = sheaf.key();
    }

    List<Line> rows() {
        if (sheaf.sheets().isEmpty()) {
            return List.of(without(ACQUIESCENCE, "No sheet is complete."));
        }
        List<Line> rows = new ArrayList<>(List.of(acquiescence()));
        if (sheaf.inPoints()) {
            if (key.range() > 1) {
                rows.add(share(
                        "extreme",
                        sheet -> shareOf(sheet, answer -> 2 * Math.abs(answer - key.middle()) == key.range())));
            }
            if (key.range() % 2 == 0) {
                rows.add(share("middle", sheet -> shareOf(sheet, answer -> answer == key.middle())));
            }
            rows.add(share(
                    "straight-line",
                    sheet -> Arrays.stream(sheet.answers).distinct().count() == 1 ? 1 : 0));
        }
        rows.add(itemPosition());
        rows.add(labelPosition());
        return rows;
    }

    private static double shareOf(Sheet sheet, DoublePredicate which) {
        return (double) Arrays.stream(sheet.answers).filter(which).count() / sheet.answers.length;
    }

    private Line share(String measure, ToDoubleFunction<Sheet> value) {
        Sample units = Sample.of(sheaf.perUnit(value));
        return new Line(sheaf.where(), measure, units.n(), units.mean(), null, null);
    }

    private Line without(String measure, String why) {
        return new Line(sheaf.where(), measure, 0, null, null, why);
    }

    private Line estimate(String measure, Sample units, @Nullable String note) {
        return new Line(
                sheaf.where(),
                measure,
                units.n(),
                units.n() == 0 ? null : units.mean(),
                units.n() < FEWEST ? null : MeanInterval.of(units),
                note);
    }

    private Line acquiescence() {
        Acquiescence index = new Acquiescence(key.plan());
        if (!index.exists()) {
            return without(ACQUIESCENCE, "No subscale has both reversed items and others.");
        }
        return estimate(
                ACQUIESCENCE,
                Sample.of(sheaf.perUnit(sheet ->
                        index.of(item -> sheet.answers[key.place(item)]).orElseThrow())),
                null);
    }

    /** The slope of an item's answer on its place, from first to last. Sheets in one order share its quirks, so the order is the unit. */
    private Line itemPosition() {
        Map<List<Integer>, List<Sheet>> byOrder = sheaf.sheets().stream()
                .filter(sheet -> sheet.order.size() > 1 && sheet.order.containsAll(key.items()))
                .collect(Collectors.groupingBy(sheet -> sheet.order, LinkedHashMap::new, Collectors.toList()));
        int orders = byOrder.size();
        if (orders < FEWEST) {
            return without(ITEM_POSITION, "It takes " + FEWEST + " item orders.");
        }
        List<double[]> answers =
                centred(byOrder.values().stream().map(Sheaf::profile).toList());
        List<double[]> places = centred(byOrder.keySet().stream()
                .map(order -> key.items().stream()
                        .mapToDouble(item -> order.indexOf(item) / (order.size() - 1.0))
                        .toArray())
                .toList());
        double spread = places.stream()
                .mapToDouble(own -> Exploration.product(own, own))
                .sum();
        if (spread < 1e-9) {
            return without(ITEM_POSITION, "The scored items keep their places.");
        }
        double slope = IntStream.range(0, orders)
                        .mapToDouble(order -> Exploration.product(answers.get(order), places.get(order)))
                        .sum()
                / spread;
        double squares = IntStream.range(0, orders)
                .mapToDouble(order -> Math.pow(
                        Exploration.product(answers.get(order), places.get(order))
                                - slope * Exploration.product(places.get(order), places.get(order)),
                        2))
                .sum();
        // The items' means and the slope each take one order's worth of the variance.
        double variance = squares < 1e-20 ? 0 : squares / (spread * spread) * orders / (orders - 2.0);
        return new Line(
                sheaf.where(), ITEM_POSITION, orders, slope, MeanInterval.around(slope, variance, orders), null);
    }

    private static List<double[]> centred(List<double[]> rows) {
        for (int column = 0; column < rows.get(0).length; column++) {
            int own = column;
            double mean = rows.stream().mapToDouble(row -> row[own]).average().orElseThrow();
            rows.forEach(row -> row[own] -= mean);
        }
        return rows;
    }

    /** Half the gap between the two directions of the anchors is the pull of a label's place, apart from its meaning. */
    private Line labelPosition() {
        List<Sheet> reversed =
                sheaf.sheets().stream().filter(sheet -> sheet.anchorsReversed).toList();
        List<Sheaf> counterparts = all.stream()
                .filter(other -> other.key().equals(key)
                        && Sheet.apartFromAnchors(other.levels()).equals(Sheet.apartFromAnchors(sheaf.levels()))
                        && other.sheets().stream().anyMatch(sheet -> !sheet.anchorsReversed))
                .toList();
        if (reversed.isEmpty() || counterparts.isEmpty()) {
            return without(
                    LABEL_POSITION, "It takes both directions of the anchors, and stands with the reversed one.");
        }
        Sheaf plain = counterparts.get(0);
        List<Sheet> forward =
                plain.sheets().stream().filter(sheet -> !sheet.anchorsReversed).toList();
        String note =
                Objects.equals(plain.levels().get("instruction"), sheaf.levels().get("instruction"))
                        ? null
                        : "The instruction differs too; `replaceInstruction: true` keeps it the same.";
        if (sheaf.basis() != Basis.SHEETS) {
            Map<String, Double> ahead = halvesByRespondent(forward);
            return estimate(
                    LABEL_POSITION,
                    Sample.of(halvesByRespondent(reversed).entrySet().stream()
                            .filter(own -> ahead.containsKey(own.getKey()))
                            .mapToDouble(own -> Objects.requireNonNull(ahead.get(own.getKey())) - own.getValue())
                            .toArray()),
                    note);
        }
        Difference gap = new TTests(1 - Difference.CONFIDENCE).welch(halves(forward), halves(reversed));
        return new Line(
                sheaf.where(),
                LABEL_POSITION,
                (long) forward.size() + reversed.size(),
                gap.delta(),
                Math.min(forward.size(), reversed.size()) < FEWEST ? null : gap.interval(),
                note);
    }

    private static Sample halves(List<Sheet> sheets) {
        return Sample.of(sheets.stream().mapToDouble(sheet -> sheet.mean() / 2).toArray());
    }

    private static Map<String, Double> halvesByRespondent(List<Sheet> sheets) {
        return sheets.stream()
                .collect(Collectors.groupingBy(
                        sheet -> sheet.respondent,
                        LinkedHashMap::new,
                        Collectors.averagingDouble(sheet -> sheet.mean() / 2)));
    }
}
