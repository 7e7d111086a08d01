package org.affectlab.analysis.chart;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.analysis.trial.Simulation;

/** A figure of a comparison. {@code svg} is drawn already. */
public record Drawn(String id, String title, String description, String svg) {
    /** Absent if there is nothing to draw. It carries those of the comparison's warnings that must travel with it. */
    static Optional<Drawn> of(String id, String campaign, Sketch sketch, List<String> allWarnings) {
        if (sketch.plot().marks().valued().isEmpty()) {
            return Optional.empty();
        }
        List<String> warnings = allWarnings.stream()
                .filter(warning -> Stream.of(Simulation.MARK, "PARTIAL", "THE DESIGNS DIFFER")
                        .anyMatch(warning::startsWith))
                .toList();
        String omissions = String.join(" ", sketch.plot().marks().omissions());
        String description = (String.join(" ", warnings) + " " + sketch.description() + " " + omissions).strip();
        Spec spec = sketch.plot().spec();
        return Optional.of(new Drawn(
                id,
                sketch.title(),
                description,
                new Svg(LetsPlot.draw(spec), "figure-" + campaign + "-" + id, spec.standIns())
                        .framed(sketch.title(), warnings, sketch.key() + " " + omissions)
                        .named(sketch.title(), description)
                        .serialised()));
    }
}
