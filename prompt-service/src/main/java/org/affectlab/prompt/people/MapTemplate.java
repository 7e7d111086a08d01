package org.affectlab.prompt.people;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;

/** A map with all that a study offers, and no column filled in. */
final class MapTemplate {
    private MapTemplate() {}

    static String of(Blueprint study) {
        List<String> lines = new ArrayList<>(List.of(
                "# Write your table's column after each name that it has. Other columns are never read.",
                "person:   # the column that tells people apart; only a running number is stored",
                "factors:"));
        study.factors().forEach((factor, levels) -> lines.add(entry(factor, Texts.listed(levels))));
        lines.add("answers:");
        study.asked().values().forEach(asked -> lines.add(entry(asked.name(), hint(asked))));
        lines.addAll(List.of(
                "# values: {NAME: {a text in the table: its level or number}}",
                "# missing: [-99, Prefer not to say]",
                "# keep: {Finished: [True, 1]}",
                "# Rows that hold several trials, such as a sheet before and after, need `trials`: see docs/studies/people.md.",
                ""));
        return String.join("\n", lines);
    }

    private static String hint(Asked asked) {
        Scale scale = asked.scale();
        if (scale == null) {
            return "leave empty if the study derives it; a score that you computed needs its range under `ranges`";
        }
        return (asked.items() == 1 ? "" : asked.items() + " columns, as in Q3_" + ColumnMap.ITEM + ", each ")
                + scale.wanted();
    }

    private static String entry(String name, String hint) {
        String key = name.matches("\\p{L}[\\p{L}\\p{N} ._-]*")
                ? name
                : TextNode.valueOf(name).toString();
        return "  " + key + ":   # " + hint.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }
}
