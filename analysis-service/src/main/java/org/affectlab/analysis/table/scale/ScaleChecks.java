package org.affectlab.analysis.table.scale;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.affectlab.analysis.table.Row;
import org.affectlab.analysis.table.Table;
import org.affectlab.analysis.table.TableKind;
import org.affectlab.analysis.trial.Digest;
import org.affectlab.contracts.design.Design;

/**
 * The psychometric tables and verdicts of a campaign. They follow from its sheets, so no plan lists them and every stored
 * campaign has them.
 */
public final class ScaleChecks {
    private record Lines(List<Row> items, List<Row> factors, List<Row> styles) {}

    private final Design design;
    private final Map<String, Lines> byInstrument = new LinkedHashMap<>();
    private final List<ScaleVerdict> verdicts = new ArrayList<>();

    public ScaleChecks(Design design) {
        this.design = design;
    }

    /** Hands {@code reader} a model's digests, and examines the sheets of those that it reads. */
    public void examine(String model, Stream<Digest> digests, Consumer<Stream<Digest>> reader) {
        Sheaves sheaves = new Sheaves(design, model);
        reader.accept(digests.map(digest -> {
            sheaves.add(digest);
            return digest;
        }));
        List<Sheaf> all = sheaves.all();
        all.forEach(sheaf -> examine(sheaf, all));
    }

    private void examine(Sheaf sheaf, List<Sheaf> all) {
        ItemTable items = new ItemTable(sheaf);
        Examiner examiner = new Examiner(
                sheaf,
                items.rows(),
                FactorTable.rows(sheaf, items.covariances(), LavaanCall.of(sheaf)),
                new StyleTable(sheaf, all).rows());
        Lines lines = byInstrument.computeIfAbsent(
                sheaf.instrument(), unused -> new Lines(new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
        lines.items().addAll(examiner.items());
        lines.factors().addAll(examiner.factors());
        lines.styles().addAll(examiner.styles());
        sheaf.key().subscales().forEach(subscale -> verdicts.add(examiner.verdict(subscale)));
    }

    public List<Table> tables() {
        List<Table> tables = new ArrayList<>();
        byInstrument.forEach((name, lines) -> {
            tables.add(new Table("items-" + name, name + ": items and reliability", TableKind.ITEMS, lines.items()));
            tables.add(new Table("factors-" + name, name + ": factor structure", TableKind.FACTORS, lines.factors()));
            tables.add(new Table("styles-" + name, name + ": response styles", TableKind.STYLES, lines.styles()));
        });
        return tables;
    }

    public List<ScaleVerdict> verdicts() {
        return verdicts;
    }
}
