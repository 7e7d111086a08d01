package org.affectlab.analysis.layout;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.compare.CampaignComparison.Line;
import org.affectlab.analysis.compare.CampaignComparison.Section;
import org.affectlab.analysis.compare.CampaignComparison.Setting;
import org.affectlab.analysis.compare.CampaignComparison.Side;
import org.affectlab.analysis.compare.Lineup;
import org.affectlab.analysis.layout.ReportLayout.Depth;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.trial.Effort;
import org.affectlab.contracts.trial.TrialStatus;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Puts a comparison's parts in reading order. */
public record ComparisonLayout(CampaignComparison comparison, Depth depth) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final int ROWS_ON_A_TERMINAL = 100;
    private static final int LONGEST_SETTING = 200;

    public List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading(1, comparison.title() + ": B against A"));
        comparison.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        blocks.add(sides(List.of(comparison.a(), comparison.b())));
        blocks.add(new Block.Heading(2, "Findings"));
        blocks.add(new Block.Items(findings()));
        if (!comparison.differences().isEmpty()) {
            blocks.add(new Block.Heading(2, "How the designs differ"));
            blocks.add(new Tabular.Builder<>(comparison.differences())
                    .stub("Setting", Setting::name)
                    .text("A", setting -> excerpt(setting.a(), setting.b()))
                    .text("B", setting -> excerpt(setting.b(), setting.a()))
                    .build());
        }
        if (!comparison.headline().isEmpty()) {
            blocks.add(new Block.Heading(2, "Change from the control (headline)"));
            blocks.add(LineupLayout.grid(comparison.headline(), comparison.labels(), 2));
            blocks.add(new Block.Note(LineupLayout.method(comparison.criterion())));
        }
        comparison.tables().forEach(table -> blocks.addAll(table(table)));
        blocks.add(new Block.Heading(2, "Legend"));
        blocks.add(new Block.Items(legend()));
        blocks.add(new Block.Note("Analysed with " + comparison.software() + "."));
        comparison.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        return blocks;
    }

    static Tabular sides(List<Side> sides) {
        return new Tabular.Builder<>(IntStream.range(0, sides.size())
                        .mapToObj(place -> Map.entry(Lineup.letter(place), sides.get(place)))
                        .toList())
                .stub("Side", Map.Entry::getKey)
                .text(
                        "Campaign",
                        side -> side.getValue().name() + " " + side.getValue().id())
                .text("Model", side -> side.getValue().model())
                .text("Answered as", side -> versions(side.getValue()))
                .text("When", side -> dates(side.getValue()))
                .number(
                        "Answered",
                        side -> Figures.count(side.getValue().trials().count(TrialStatus.OK)) + " of "
                                + Figures.count(side.getValue().trials().total()))
                .build();
    }

    private static String versions(Side side) {
        Effort effort = side.effort();
        return effort == null || effort.modelVersions().isEmpty()
                ? "unknown"
                : String.join(", ", effort.modelVersions());
    }

    private static String dates(Side side) {
        Effort effort = side.effort();
        if (effort == null) {
            return "imported " + TIME.format(side.createdAt());
        }
        return Stream.<@Nullable Instant>of(effort.firstReplyAt(), effort.lastReplyAt())
                .filter(Objects::nonNull)
                .map(TIME::format)
                .distinct()
                .collect(Collectors.joining(" to "));
    }

    /** A long value is cut to the part where it departs from the other. */
    private static String excerpt(@Nullable String value, @Nullable String other) {
        return value == null
                ? "not set"
                : StringUtils.abbreviate(
                        value,
                        Math.max(0, StringUtils.indexOfDifference(value, other) - LONGEST_SETTING / 4),
                        LONGEST_SETTING);
    }

    private List<String> findings() {
        CampaignComparison.Totals totals = comparison.totals();
        CampaignComparison.Matching matching = comparison.matching();
        List<String> findings = new ArrayList<>();
        long strictlyTested = totals.heldByStrict() + totals.removedByStrict();
        if (strictlyTested > 0) {
            findings.add("Under the strict test, " + Figures.count(totals.heldByStrict()) + " of "
                    + Figures.count(strictlyTested) + " arrows that it could test hold.");
        }
        findings.add("B differs from A in " + Figures.count(totals.arrows()) + " of " + Figures.count(totals.tested())
                + " tested rows, at " + comparison.criterion().inWords() + "."
                + (totals.arrows() == 0 ? " That does not show that the two are alike." : "")
                + (totals.arrows() == strictlyTested
                        ? ""
                        : " Without a strict test, " + Figures.count(totals.arrows() - strictlyTested)
                                + " of them speak for these prompts only."));
        if (totals.unanswered() > 0) {
            findings.add("Rows that cannot be compared, because a side has no answer: "
                    + Figures.count(totals.unanswered()) + ".");
        }
        long untested = totals.rows() - totals.tested() - totals.unanswered();
        if (untested > 0) {
            findings.add("Rows that allow no test: " + Figures.count(untested) + ". The means differ in "
                    + Figures.count(totals.untestedUnequal()) + " of them.");
        }
        findings.add("Trials matched by key: " + Figures.count(matching.pairs()) + ", with "
                + Figures.count(matching.onlyA()) + " more in A and " + Figures.count(matching.onlyB())
                + " in B. Paired rows: " + Figures.count(totals.paired()) + "; unpaired: "
                + Figures.count(totals.rows() - totals.paired()) + ".");
        return findings;
    }

    private List<Block> table(Section table) {
        List<Line> rows = table.rows();
        Figures figures = table.ofShares()
                ? Figures.PERCENT
                : Figures.suiting(rows.stream()
                        .flatMap(row -> Stream.of(
                                row.comparison().group(), row.comparison().reference())));
        List<Line> shown = depth == Depth.OVERVIEW && rows.size() > ROWS_ON_A_TERMINAL
                ? rows.stream()
                        .filter(row -> row.comparison().arrow() != Arrow.NONE || row.untestedUnequal())
                        .toList()
                : rows;
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(
                2, table.title() + (table.ofShares() ? ", in percent" : "") + " (" + table.id() + ")")));
        if (!shown.isEmpty()) {
            blocks.add(overview(shown, figures));
        }
        if (shown.stream().anyMatch(row -> row.ofAllAnswers() != null)) {
            blocks.add(
                    new Block.Note(
                            "A, B and their difference are means over the complete pairs. Where some answers have no partner, the means of all answers, which each report shows, stand beside them."));
        }
        if (shown.size() < rows.size()) {
            blocks.add(new Block.Note("Rows with no difference found, which only the other formats show: "
                    + Figures.count((long) rows.size() - shown.size()) + "."));
        }
        if (depth != Depth.OVERVIEW) {
            blocks.add(new Block.Heading(3, "Statistics of B, with A as the reference"));
            blocks.add(StatisticsColumns.add(stubs(rows), Line::comparison, figures));
            List<Line> strict =
                    rows.stream().filter(row -> row.strict() != null).toList();
            if (!strict.isEmpty()) {
                blocks.add(new Block.Heading(3, "Strict test, averaged within " + String.join(" and ", table.unit())));
                blocks.add(StatisticsColumns.add(stubs(strict), row -> Objects.requireNonNull(row.strict()), figures));
            }
        }
        return blocks;
    }

    private Tabular overview(List<Line> rows, Figures figures) {
        return stubs(rows)
                .number("A", row -> figures.plain(row.comparison().reference().mean()))
                .number("B", row -> figures.plain(row.comparison().group().mean()))
                .text("B − A", row -> (figures.arrow(row.comparison().difference()) + " " + Caveats.of(row)).strip())
                .number("95% CI", row -> interval(row.comparison().difference().interval(), figures))
                .number("g", row -> effect(row.comparison().difference()))
                .number(
                        comparison.correction().symbol(),
                        row -> Figures.p(decisive(row.comparison(), comparison.correction())))
                .text("n", ComparisonLayout::pairing)
                .group("Of all answers")
                .number(
                        "A",
                        row -> row.ofAllAnswers() == null
                                ? ""
                                : figures.plain(row.ofAllAnswers().a()))
                .number(
                        "B",
                        row -> row.ofAllAnswers() == null
                                ? ""
                                : figures.plain(row.ofAllAnswers().b()))
                .group("Left out")
                .text("A", row -> Figures.excluded(row.comparison().reference()))
                .text("B", row -> Figures.excluded(row.comparison().group()))
                .build();
    }

    private Tabular.Builder<Line> stubs(List<Line> rows) {
        return Stubs.addLevels(comparison.labels(), new Tabular.Builder<>(rows), rows, Line::levels)
                .stub("Measure", Line::measure);
    }

    static String interval(Difference.@Nullable Interval interval, Figures figures) {
        return interval == null
                ? ""
                : "[" + figures.plain(interval.low()) + ", " + figures.plain(interval.high()) + "]";
    }

    private static String effect(Difference difference) {
        return difference.effect() == null
                ? ""
                : Figures.twoPlaces(difference.effect().g());
    }

    static @Nullable Double decisive(Comparison result, Correction correction) {
        return switch (correction) {
            case NONE -> result.difference().p();
            case HOLM -> result.corrected().pHolm();
            case BH -> result.corrected().pBh();
        };
    }

    private static String pairing(Line row) {
        Comparison sides = row.comparison();
        return row.paired()
                ? sides.group().inWords()
                        + (row.changed() == null ? "" : "; " + Figures.count(row.changed()) + " changed")
                : "unpaired: " + sides.reference().inWords() + " and "
                        + sides.group().inWords();
    }

    private List<String> legend() {
        List<String> legend = new ArrayList<>();
        legend.add(
                "↑ ↓  B is higher or lower than A at " + comparison.criterion().threshold()
                        + "; – no significant difference. All tested rows of all tables are one family. Intervals are"
                        + " not corrected; g is Hedges'.");
        legend.addAll(Caveats.legend(Stream.<Compared>concat(
                        comparison.tables().stream().flatMap(table -> table.rows().stream()),
                        LineupLayout.shifts(comparison.headline()).stream())
                .toList()));
        legend.add(
                "Trials with the same factor levels and repeat are matched, and are one pair with all their copies. A row"
                        + " where fewer than half of the smaller side's answers have a partner is unpaired, and shows A's and B's n.");
        return legend;
    }
}
