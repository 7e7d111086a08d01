package org.affectlab.analysis.table.scale;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.affectlab.analysis.factor.Confirmation;
import org.affectlab.analysis.factor.Covariances;
import org.affectlab.analysis.factor.Exploration;
import org.affectlab.analysis.factor.Scree;
import org.affectlab.analysis.factor.Unsolvable;
import org.jspecify.annotations.Nullable;

/** One sheaf's factor analysis, with as many factors as the key has subscales. */
final class Structure {
    /** Gorsuch (1983): five to an item, and a hundred in all. */
    private static final int FEWEST = 100;

    private static final int FEWEST_AN_ITEM = 5;
    private static final int MOST_ITEMS = 200;

    /** Tabachnick and Fidell (2007): a tenth of the item's variance. */
    static final double SALIENT = 0.32;

    private final Key key;
    private final Covariances covariances;
    private final Scree scree;
    private final Exploration exploration;

    /** Throws {@link Unsolvable}. */
    Structure(Sheaf sheaf, @Nullable Covariances all) {
        key = sheaf.key();
        if (key.items().size() > MOST_ITEMS) {
            throw new Unsolvable("Factors are sought in at most " + MOST_ITEMS + " items.");
        }
        if (all == null || all.n() < needed(key)) {
            throw new Unsolvable(ItemTable.tooFew(sheaf, needed(key)));
        }
        ItemTable.constant(key.items(), key, all).ifPresent(why -> {
            throw new Unsolvable(why);
        });
        covariances = all;
        scree = Scree.of(all);
        exploration = new Exploration(all, key.parts().size());
    }

    static int needed(Key key) {
        return Math.max(FEWEST, FEWEST_AN_ITEM * key.items().size());
    }

    Scree scree() {
        return scree;
    }

    Exploration exploration() {
        return exploration;
    }

    /** Throws {@link Unsolvable}. */
    Confirmation confirmation() {
        return new Confirmation(
                covariances, key.parts().stream().map(key::weights).toList());
    }

    /** The factor that follows the subscale's key most closely, from 0. */
    int factorOf(String subscale) {
        return IntStream.range(0, exploration.factors())
                .boxed()
                .max(Comparator.comparingDouble(factor -> Math.abs(keyed(subscale, factor))))
                .orElseThrow();
    }

    private double keyed(String subscale, int factor) {
        return Exploration.product(key.weights(subscale), exploration.loadings(factor));
    }

    double[] loadingsOf(String subscale) {
        return exploration.loadings(factorOf(subscale));
    }

    /** How many of its items load most on its factor, saliently and in the key's direction. */
    int recovered(String subscale) {
        double[] own = loadingsOf(subscale);
        double turn = Math.signum(keyed(subscale, factorOf(subscale)));
        return (int) key.itemsOf(subscale).stream()
                .filter(item -> {
                    int place = key.place(item);
                    double keyed = turn * (key.reverses(item) ? -own[place] : own[place]);
                    return keyed >= SALIENT
                            && IntStream.range(0, exploration.factors())
                                    .allMatch(factor -> Math.abs(exploration.loadings(factor)[place]) <= keyed);
                })
                .count();
    }

    /** Of the subscale's factor here with these loadings. A factor's sign is arbitrary, so the coefficient has none. */
    double congruence(String subscale, double[] others) {
        return Math.abs(Exploration.congruence(loadingsOf(subscale), others));
    }
}
