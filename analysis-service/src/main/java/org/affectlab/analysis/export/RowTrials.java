package org.affectlab.analysis.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.table.Fit;
import org.affectlab.analysis.table.Kind;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.plan.TablePlan;
import org.jspecify.annotations.Nullable;

/**
 * The trials behind a row of a report, those left out among them, as the parameters of an export. A row's {@code where}
 * is not enough, since it omits what all rows of its table share.
 *
 * @param reference the control trials, if the row has any that one filter can select
 * @param cell if the query names a {@code measure}, the parameters with which a census gives that cell's values
 */
public record RowTrials(
        Map<String, String> group,
        @Nullable Map<String, String> reference,
        @Nullable Map<String, String> cell) {
    public RowTrials(Map<String, String> group, @Nullable Map<String, String> reference) {
        this(group, reference, null);
    }

    private static final String TABLE = "table";
    private static final String WHERE = "where.";

    public static RowTrials of(TrialSource source, Query query) {
        Map<String, String> where = new LinkedHashMap<>();
        List<String> allowed = new ArrayList<>(List.of(TABLE, "measure", "part"));
        query.parameters().forEach((name, values) -> {
            if (name.startsWith(WHERE)) {
                allowed.add(name);
                where.put(name.substring(WHERE.length()), values.get(0));
            }
        });
        query.allowOnly(allowed);
        if (query.all(TABLE).isEmpty()) {
            throw new BadInput(TABLE, "is required: the id of a table of the report");
        }
        Resolver resolver = new Resolver(source, where);
        List<String> ids = resolver.tables().stream().map(TablePlan::id).toList();
        if (ids.isEmpty()) {
            throw new BadInput(TABLE, "names nothing: this campaign's report has no tables");
        }
        return resolver.behind(query.choice(TABLE, ids), query);
    }

    private record Resolver(TrialSource source, Map<String, String> where) {
        List<TablePlan> tables() {
            return source.campaign().design().plan().tables();
        }

        RowTrials behind(String id, Query query) {
            Map<String, String> levels = new LinkedHashMap<>(where);
            levels.remove(TrialFilter.MODEL);
            Kind kind = Kind.of(id, source.campaign().design().plan());
            Kind.Behind behind = kind.behind(levels);
            return new RowTrials(
                    filter(behind.group()),
                    behind.reference() == null ? null : filter(behind.reference()),
                    query.one("measure")
                            .flatMap(measure -> CellValues.of(
                                    kind.views(List.of()),
                                    where,
                                    measure,
                                    query.one("part").orElse("")))
                            .map(CellValues::parameters)
                            .orElse(null));
        }

        private Map<String, String> filter(Kind.Slice slice) {
            Map<String, String> filter = new LinkedHashMap<>();
            String model = where.get(TrialFilter.MODEL);
            if (model != null && !model.equals(Fit.ALL_MODELS)) {
                filter.put(TrialFilter.MODEL, model);
            }
            slice.by().stream()
                    .filter(source.factors()::contains)
                    .forEach(factor ->
                            filter.put(TrialFilter.parameter(factor), where.getOrDefault(factor, TrialFilter.ABSENT)));
            slice.trials().forEach((factor, level) -> filter.put(TrialFilter.parameter(factor), level));
            slice.otherThan()
                    .forEach((factor, level) -> filter.put(TrialFilter.NOT + TrialFilter.parameter(factor), level));
            return filter;
        }
    }
}
