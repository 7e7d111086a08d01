package org.affectlab.analysis.table.scale;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Csv;
import org.affectlab.contracts.json.Json;

/** R code that fits the keyed structure on the wide export, and tests its invariance. */
final class LavaanCall {
    @SuppressWarnings("InlineFormatString") // Too long to read inside the call.
    private static final String TEMPLATE = """
            # affectlab export ID --format wide > wide.csv
            library(lavaan)
            wide <- read.csv("wide.csv", check.names = FALSE, colClasses = "character", encoding = "UTF-8")
            by <- c(%s)  # the groups; any column will do
            respondent <- c(%s)
            numbers <- c(%s)
            items <- sapply(wide[paste0(%s, numbers)], as.numeric)
            colnames(items) <- paste0("i", numbers)
            joined <- function(columns) do.call(paste, unname(wide[intersect(columns, names(wide))]))
            rows <- data.frame(items, group = joined(by), unit = joined(respondent))[wide$status == "ok" & complete.cases(items), ]
            sheets <- aggregate(. ~ group + unit, rows, mean)
            sheets <- sheets[ave(seq_len(nrow(sheets)), sheets$group, FUN = length) >= %d, ]
            keyed <- "%s"
            fits <- lapply(split(sheets, sheets$group), function(one) try(cfa(keyed, one, std.lv = TRUE)))
            fits <- Filter(function(fit) inherits(fit, "lavaan") && lavInspect(fit, "converged"), fits)
            print(sapply(fits, fitMeasures, c("chisq", "df", "cfi", "tli", "rmsea", "srmr")))
            if (length(fits) > 1) {  # only the groups that converged
              sheets <- sheets[sheets$group %%in%% names(fits), ]
              fit <- function(equal) cfa(keyed, sheets, std.lv = TRUE, group = "group", group.equal = equal)
              configural <- fit(""); metric <- fit("loadings"); scalar <- fit(c("loadings", "intercepts"))
              print(lavTestLRT(configural, metric, scalar))
            }""";

    private LavaanCall() {}

    static String of(Sheaf sheaf) {
        Key key = sheaf.key();
        Stream<String> by = sheaf.where().keySet().stream().filter(factor -> !factor.equals(Sheaf.TURN));
        List<String> respondent = sheaf.respondentFactors().isEmpty() ? List.of("key") : sheaf.respondentFactors();
        String keyed = IntStream.range(0, key.parts().size())
                .mapToObj(part -> "f" + (part + 1) + " =~ "
                        + key.itemsOf(key.parts().get(part)).stream()
                                .map(item -> "i" + item)
                                .collect(Collectors.joining(" + ")))
                .collect(Collectors.joining("\n  "));
        return (sheaf.excluded().containsKey("copies") ? "# The report counts copies once; this keeps them.\n" : "")
                + String.format(
                        Locale.ROOT,
                        TEMPLATE,
                        names(by),
                        names(respondent.stream()),
                        key.items().stream().map(String::valueOf).collect(Collectors.joining(", ")),
                        names(Stream.of(key.plan().name() + ".item")),
                        Structure.needed(key),
                        keyed);
    }

    /** R reads a JSON string as it stands. */
    private static String names(Stream<String> columns) {
        return columns.map(
                        column -> Json.MAPPER.valueToTree(Csv.guarded(column)).toString())
                .collect(Collectors.joining(", "));
    }
}
