package org.affectlab.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.affectlab.analysis.compare.CampaignComparison.Side;
import org.affectlab.analysis.trial.Simulation;

/** What any comparison must say of its sides, which are called A, B and so on. */
public final class SideWarnings {
    private SideWarnings() {}

    public static Optional<String> simulated(List<Side> sides) {
        List<String> letters = IntStream.range(0, sides.size())
                .filter(place -> sides.get(place).simulated())
                .mapToObj(Lineup::letter)
                .toList();
        return letters.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Simulation.MARK + ": answers in " + String.join(letters.size() > 2 ? ", " : " and ", letters)
                                + " were made up by a program. They say nothing about any real model.");
    }

    public static List<String> of(List<Side> sides, List<Contender> contenders) {
        List<String> warnings = new ArrayList<>();
        for (int place = 0; place < sides.size(); place++) {
            Side side = sides.get(place);
            if (side.partial()) {
                warnings.add(String.format(
                        Locale.ROOT,
                        "PARTIAL: %,d of %,d trials of %s are in.",
                        side.trials().finished(),
                        side.trials().total(),
                        Lineup.letter(place)));
            }
            if (side.effort() != null && side.effort().modelVersions().size() > 1) {
                warnings.add("SEVERAL VERSIONS: the replies in " + Lineup.letter(place)
                        + ", any co-player's included, came from "
                        + String.join(", ", side.effort().modelVersions()) + ".");
            }
        }
        if (contenders.stream()
                        .map(one -> List.of(one.model(), one.campaign().scope()))
                        .distinct()
                        .count()
                < contenders.size()) {
            warnings.add(
                    "SHARED REPLIES: through reuse, these campaigns have the same reply wherever they sent the same request. No drift can show there.");
        }
        return warnings;
    }
}
