package org.affectlab.analysis.table.scale;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.factor.Covariances;
import org.affectlab.analysis.factor.Omega;
import org.affectlab.analysis.factor.Unsolvable;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.statistics.Sample;
import org.affectlab.analysis.table.Row;
import org.jspecify.annotations.Nullable;

/** The rows of {@code items-NAME} for one sheaf. */
public final class ItemTable {
    static final int FEWEST = 30;
    private static final int MOST_POINTS = 21;

    /**
     * A subscale, or one of its items.
     *
     * @param mean of the raw answers, before any reversing
     * @param shares of the answers, by point of the scale
     * @param itemTotal the item's correlation with the rest of its subscale, both keyed
     * @param correlations of the subscale's score with each other's
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Line(
            Map<String, String> where,
            String measure,
            long n,
            Basis basis,
            @Nullable Map<String, Long> excluded,
            @Nullable Integer item,
            @Nullable Boolean reversed,
            @Nullable Double mean,
            @Nullable Double sd,
            @Nullable Map<Integer, Double> shares,
            @Nullable Double itemTotal,
            @Nullable Double alphaWithout,
            @Nullable Double cronbachAlpha,
            @Nullable Double omega,
            @Nullable Double omegaStandardised,
            @Nullable Map<String, Double> correlations,
            @Nullable String note)
            implements Row {}

    private final Sheaf sheaf;
    private final Key key;
    private final List<List<Sheet>> units;
    private final List<double[]> profiles;
    private final @Nullable Covariances covariances;
    private final boolean inPoints;

    ItemTable(Sheaf sheaf) {
        this.sheaf = sheaf;
        key = sheaf.key();
        units = sheaf.units();
        profiles = sheaf.profiles();
        covariances = profiles.size() < FEWEST ? null : Covariances.of(profiles);
        inPoints = sheaf.inPoints();
    }

    /** Absent if the units are too few. */
    @Nullable
    Covariances covariances() {
        return covariances;
    }

    List<Line> rows() {
        return key.subscales().stream()
                .flatMap(subscale -> Stream.concat(
                        Stream.of(subscale(subscale)),
                        covariances == null
                                ? Stream.empty()
                                : key.itemsOf(subscale).stream().map(item -> item(subscale, item, covariances))))
                .toList();
    }

    static String tooFew(Sheaf sheaf, int needed) {
        return "Too few: " + sheaf.basis().count(sheaf.units().size()) + ", where " + Numerals.count(needed)
                + " are needed.";
    }

    static Optional<String> constant(List<Integer> items, Key key, Covariances covariances) {
        List<String> constant = items.stream()
                .filter(item -> covariances.constant(key.place(item)))
                .map(String::valueOf)
                .toList();
        return constant.isEmpty()
                ? Optional.empty()
                : Optional.of("The answers never vary for "
                        + (constant.size() == items.size()
                                ? "any item"
                                : (constant.size() == 1 ? "item " : "items ") + String.join(", ", constant))
                        + ".");
    }

    private Line subscale(String name) {
        if (covariances == null) {
            return subscale(name, null, null, null, tooFew(sheaf, FEWEST));
        }
        double[] weights = key.weights(name);
        Map<String, Double> correlations = new LinkedHashMap<>();
        key.subscales().stream()
                .filter(other -> !other.equals(name))
                .forEach(other -> correlations.compute(
                        other, (unused, none) -> covariances.correlation(weights, key.weights(other))));
        Double alpha = covariances.alpha(weights);
        Optional<String> constant = constant(key.itemsOf(name), key, covariances);
        if (constant.isPresent()) {
            return subscale(name, alpha, null, correlations, constant.get());
        }
        try {
            Omega omega = Omega.of(covariances.ofTerms(weights));
            return subscale(
                    name,
                    alpha,
                    omega,
                    correlations,
                    omega.heywood() ? "ω rests on a Heywood case: one item would have no error." : null);
        } catch (Unsolvable unsolvable) {
            return subscale(name, alpha, null, correlations, unsolvable.why());
        }
    }

    private Line subscale(
            String name,
            @Nullable Double alpha,
            @Nullable Omega omega,
            @Nullable Map<String, Double> correlations,
            @Nullable String note) {
        return new Line(
                sheaf.where(),
                name,
                profiles.size(),
                sheaf.basis(),
                sheaf.excluded(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                alpha,
                omega == null ? null : omega.ofAnswers(),
                omega == null ? null : omega.standardised(),
                correlations,
                note);
    }

    private Line item(String subscale, int item, Covariances known) {
        int place = key.place(item);
        double[] rest = key.weights(subscale);
        rest[place] = 0;
        Sample answers = Sample.of(
                profiles.stream().mapToDouble(profile -> profile[place]).toArray());
        return new Line(
                sheaf.where("item", item),
                subscale,
                profiles.size(),
                sheaf.basis(),
                null,
                item,
                key.reverses(item),
                answers.mean(),
                answers.sd(),
                shares(place),
                known.correlation(key.weights(List.of(item)), rest),
                known.alpha(rest),
                null,
                null,
                null,
                null,
                known.constant(place) ? "constant" : null);
    }

    /** Each unit weighs the same, however many sheets it has. */
    private @Nullable Map<Integer, Double> shares(int place) {
        if (!inPoints || key.range() >= MOST_POINTS) {
            return null;
        }
        Map<Integer, Double> shares = new TreeMap<>();
        IntStream.rangeClosed(key.plan().min(), key.plan().max()).forEach(point -> shares.put(point, 0.0));
        units.forEach(unit ->
                unit.forEach(sheet -> shares.merge((int) sheet.answers[place], 1.0 / unit.size(), Double::sum)));
        shares.replaceAll((point, weight) -> weight / units.size());
        return shares;
    }
}
