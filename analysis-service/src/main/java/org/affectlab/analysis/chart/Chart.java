package org.affectlab.analysis.chart;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.trial.Simulation;

/** One figure of a report. Nothing is drawn, and the chart library is not loaded, until {@link #svg} is called. */
public final class Chart {
    private final String id;
    private final Table table;
    private final Sketch sketch;
    private final Report report;

    Chart(String id, Table table, Sketch sketch, Report report) {
        this.id = id;
        this.table = table;
        this.sketch = sketch;
        this.report = report;
    }

    /** Lower-case letters, digits and hyphens; unique in its report. */
    @JsonProperty
    public String id() {
        return id;
    }

    /** The id of the table that holds its numbers. */
    @JsonProperty
    public String table() {
        return table.id();
    }

    @JsonProperty
    public String title() {
        return sketch.title();
    }

    /** A caption, which also serves those who cannot see the figure. */
    @JsonProperty
    public String description() {
        List<String> sentences = new ArrayList<>(warnings());
        sentences.add(sketch.description());
        sentences.addAll(sketch.plot().marks().omissions());
        sentences.add("Table " + table.id() + " has the numbers.");
        return String.join(" ", sentences);
    }

    public String svg() {
        List<String> notes = new ArrayList<>();
        if (report.models().size() == 1) {
            notes.add((report.ofPeople() ? "Sample: " : "Model: ")
                    + report.models().get(0).model() + ".");
        }
        notes.add(sketch.key());
        notes.addAll(sketch.plot().marks().omissions());
        Spec spec = sketch.plot().spec();
        return new Svg(LetsPlot.draw(spec), "figure-" + report.id() + "-" + id, spec.standIns())
                .framed(title(), warnings(), String.join(" ", notes))
                .named(title(), description())
                .serialised();
    }

    /** A figure travels without its report, so it carries the warnings itself. */
    private List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (report.simulated()) {
            List<String> models = report.models().stream()
                    .filter(Report.Model::simulated)
                    .map(Report.Model::model)
                    .toList();
            warnings.add(Simulation.MARK + ": a program made up the answers behind "
                    + (models.size() == report.models().size() ? "this figure" : String.join(", ", models)) + ".");
        }
        if (report.partial()) {
            warnings.add("PARTIAL: " + Numerals.count(report.trials().finished()) + " of "
                    + Numerals.count(report.trials().total()) + " trials are in.");
        }
        if (report.planned() != null) {
            warnings.add("DEPARTURE FROM THE PLAN: a re-analysis at "
                    + report.criterion().inWords() + ".");
        }
        report.discredit(table).ifPresent(warnings::add);
        return warnings;
    }
}
