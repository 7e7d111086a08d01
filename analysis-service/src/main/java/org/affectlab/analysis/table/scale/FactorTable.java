package org.affectlab.analysis.table.scale;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.affectlab.analysis.factor.Confirmation;
import org.affectlab.analysis.factor.Covariances;
import org.affectlab.analysis.factor.Exploration;
import org.affectlab.analysis.factor.FitIndices;
import org.affectlab.analysis.factor.Scree;
import org.affectlab.analysis.factor.Unsolvable;
import org.affectlab.analysis.table.Row;
import org.jspecify.annotations.Nullable;

/** The rows of {@code factors-NAME} for one sheaf. */
public final class FactorTable {
    /** The measures of the rows that are no subscale's. */
    public static final String FIT = "fit";

    public static final String EIGENVALUE = "eigenvalue";
    public static final String LOADING = "loading";

    /** One of its four parts is present, unless {@code note} says why there is none. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Line(
            Map<String, String> where,
            String measure,
            long n,
            Basis basis,
            @Nullable Whole fit,
            @Nullable Component component,
            @Nullable Item item,
            @Nullable Factor factor,
            @Nullable String note)
            implements Row {}

    /**
     * The instrument as a whole.
     *
     * @param keyed how many factors the key has, and so both solutions
     * @param parallel how many parallel analysis keeps
     * @param proper whether the keyed solution has only possible variances and correlations
     * @param againstKey how many of its loadings have the wrong sign
     * @param call fits it in R
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Whole(
            int keyed,
            int parallel,
            @Nullable FitIndices indices,
            @Nullable Boolean proper,
            @Nullable Integer againstKey,
            String call) {}

    public record Component(int number, double eigenvalue, double chance) {}

    /** {@code loadings} are the exploratory pattern, of raw answers. {@code keyedLoading} is the keyed solution's, standardised. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Item(
            int number,
            String subscale,
            boolean reversed,
            Map<String, Double> loadings,
            double communality,
            @Nullable Double keyedLoading) {}

    /**
     * The exploratory factor that is closest to a subscale.
     *
     * @param recovered how many of the subscale's {@code items} load most on it, saliently and in the key's direction
     * @param congruence Tucker's, with the same subscale's factor among the {@code people}
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Factor(
            int number,
            int recovered,
            int items,
            Map<String, Double> correlations,
            @Nullable Double congruence,
            @Nullable String people) {}

    private final Sheaf sheaf;
    private final Key key;
    private final int n;
    private final Structure structure;
    private final Exploration exploration;

    private FactorTable(Sheaf sheaf, Structure structure) {
        this.sheaf = sheaf;
        this.structure = structure;
        key = sheaf.key();
        n = sheaf.units().size();
        exploration = structure.exploration();
    }

    static List<Line> rows(Sheaf sheaf, @Nullable Covariances covariances, String call) {
        try {
            return new FactorTable(sheaf, new Structure(sheaf, covariances)).rows(call);
        } catch (Unsolvable unsolvable) {
            return List.of(new Line(
                    sheaf.where(), FIT, sheaf.units().size(), sheaf.basis(), null, null, null, null, unsolvable.why()));
        }
    }

    public static String name(int number) {
        return "F" + number;
    }

    private List<Line> rows(String call) {
        List<String> notes = new ArrayList<>();
        Confirmation keyed = confirmation(notes);
        if (exploration.heywood()) {
            notes.add("The exploratory solution has a Heywood case: some item would have no error.");
        }
        List<Item> items = key.items().stream().map(item -> item(item, keyed)).toList();
        Scree scree = structure.scree();
        Whole whole = new Whole(
                key.parts().size(),
                scree.kept(),
                keyed == null ? null : keyed.fit(),
                keyed == null ? null : keyed.proper(),
                keyed == null
                        ? null
                        : (int) items.stream()
                                .filter(item ->
                                        item.keyedLoading() != null && (item.keyedLoading() < 0) != item.reversed())
                                .count(),
                call);
        List<Line> rows = new ArrayList<>();
        rows.add(new Line(
                sheaf.where(),
                FIT,
                n,
                sheaf.basis(),
                whole,
                null,
                null,
                null,
                notes.isEmpty() ? null : String.join(" ", notes)));
        key.parts()
                .forEach(part -> rows.add(
                        new Line(sheaf.where(), part, n, sheaf.basis(), null, null, null, factor(part), null)));
        for (int rank = 0; rank < scree.eigenvalues().size(); rank++) {
            Component component = new Component(
                    rank + 1, scree.eigenvalues().get(rank), scree.chance().get(rank));
            rows.add(new Line(
                    sheaf.where("component", rank + 1),
                    EIGENVALUE,
                    n,
                    sheaf.basis(),
                    null,
                    component,
                    null,
                    null,
                    null));
        }
        items.forEach(item -> rows.add(
                new Line(sheaf.where("item", item.number()), LOADING, n, sheaf.basis(), null, null, item, null, null)));
        return rows;
    }

    private @Nullable Confirmation confirmation(List<String> notes) {
        try {
            Confirmation keyed = structure.confirmation();
            if (!keyed.proper()) {
                notes.add(
                        "The keyed solution is improper: it has a negative variance, or correlations that no factors can have.");
            }
            return keyed;
        } catch (Unsolvable unsolvable) {
            notes.add(unsolvable.why());
            return null;
        }
    }

    private Item item(int item, @Nullable Confirmation keyed) {
        int place = key.place(item);
        Optional<String> part = key.parts().stream()
                .filter(name -> key.itemsOf(name).contains(item))
                .findFirst();
        Map<String, Double> loadings = new LinkedHashMap<>();
        IntStream.range(0, exploration.factors())
                .forEach(factor -> loadings.put(name(factor + 1), exploration.loadings(factor)[place]));
        return new Item(
                item,
                part.orElse(""),
                key.reverses(item),
                loadings,
                exploration.communality(place),
                keyed == null || part.isEmpty()
                        ? null
                        : keyed.loading(place, key.parts().indexOf(part.get())));
    }

    private Factor factor(String subscale) {
        int own = structure.factorOf(subscale);
        Map<String, Double> correlations = new LinkedHashMap<>();
        IntStream.range(0, exploration.factors())
                .filter(other -> other != own)
                .forEach(other -> correlations.put(name(other + 1), exploration.correlation(own, other)));
        Optional<Crowd.Loadings> people = Crowd.beside(sheaf, subscale);
        return new Factor(
                own + 1,
                structure.recovered(subscale),
                key.itemsOf(subscale).size(),
                correlations,
                people.map(theirs -> structure.congruence(subscale, theirs.values()))
                        .orElse(null),
                people.map(Crowd.Loadings::whose).orElse(null));
    }
}
