package org.affectlab.analysis.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.CampaignComparison.Line;
import org.affectlab.analysis.compare.CampaignComparison.Matching;
import org.affectlab.analysis.compare.CampaignComparison.Section;
import org.affectlab.analysis.compare.CampaignComparison.Setting;
import org.affectlab.analysis.compare.CampaignComparison.Side;
import org.affectlab.analysis.compare.CampaignComparison.Totals;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.report.UnevenAnswers;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.StrictOutcome;
import org.affectlab.analysis.table.View;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.input.BadInput;

/** Computes a comparison in two passes over each side's trials. */
public final class Comparer {
    public static final String WITH = "with";
    public static final String LINEUP = "lineup";

    /** Beside those of a report. */
    public static final List<String> PARAMETERS = List.of(WITH, Contender.MODEL, Contender.WITH_MODEL, LINEUP);

    private final Contender a;
    private final Contender b;
    private final Criterion criterion;
    private final Map<View, List<ViewTable.Draft>> drafts = new LinkedHashMap<>();
    private final Map<ViewTable.Basis, Line> distinct = new LinkedHashMap<>();
    private long oneSided;

    private Comparer(Contender a, Contender b, Query query) {
        this.a = a;
        this.b = b;
        criterion = criterion(a.campaign(), query);
    }

    /** No plan foretells where two models differ, so a search through every row is corrected unless told otherwise. */
    public static Criterion criterion(FrozenCampaign first, Query query) {
        return new Criterion(first.design().plan().alpha(), Correction.HOLM).amendedBy(query);
    }

    public static CampaignComparison compare(TrialSource first, TrialSource second, Query query) {
        Designs.requireComparable(first.campaign(), second.campaign());
        List<Contender> contenders = Contender.choose(first, second, query);
        return new Comparer(contenders.get(0), contenders.get(1), query).run();
    }

    private CampaignComparison run() {
        List<View> views = Views.of(a.plan(), b.plan());
        FirstPass ofA = new FirstPass(a, views);
        FirstPass ofB = new FirstPass(b, views);
        List<View> worded = views.stream()
                .map(view -> view.withWords(Stream.concat(ofA.words(view).stream(), ofB.words(view).stream())
                        .distinct()
                        .sorted()))
                .toList();
        Matches matches = new Matches(
                worded, (a.plan().framed().byParticipant() ? a : b).plan().framed());
        Matching matching = new KeyJoin(ofA.keys(), ofB.keys(), matches::add)
                .run(a.withOpenings().iterator(), b.withOpenings().iterator());
        worded.forEach(view -> collect(view, new ViewTable(view, matches, b, criterion.alpha())));
        return document(ofA.side(), ofB.side(), matching);
    }

    /** A plan looks at the same trials in several tables. One that adds no row to those before it is dropped. */
    private void collect(View view, ViewTable table) {
        oneSided += table.oneSided();
        List<ViewTable.Draft> rows = table.rows();
        if (rows.stream().anyMatch(row -> !distinct.containsKey(row.basis()))) {
            drafts.put(view, rows);
            rows.forEach(row -> distinct.putIfAbsent(row.basis(), row.line()));
        }
    }

    private CampaignComparison document(Side sideA, Side sideB, Matching matching) {
        List<Setting> differences = Designs.differences(a.campaign(), b.campaign());
        boolean partial = sideA.partial() || sideB.partial();
        if (!partial && drafts.size() < 2 && !differences.isEmpty()) {
            throw new BadInput(
                    WITH, "the two campaigns share no condition. They differ in " + Designs.names(differences));
        }
        Family first = family(distinct.values().stream().map(Line::comparison));
        // Tables may average the same trials within different units, so a strict test is its row's and its unit's.
        Map<List<Object>, Comparison> strictTests = new HashMap<>();
        drafts.forEach((view, rows) -> rows.forEach(row -> strictTests.compute(
                List.of(row.basis(), view.unit()), (key, known) -> row.line().strict())));
        Family strict = family(strictTests.values().stream().filter(Objects::nonNull));
        List<Section> sections = new ArrayList<>();
        drafts.forEach((view, rows) -> sections.add(new Section(
                view.id(),
                view.title(),
                view.unit(),
                rows.stream().map(row -> corrected(row.line(), first, strict)).toList(),
                view.ofShares())));
        distinct.replaceAll((basis, line) -> corrected(line, first, strict));
        Map<String, Map<String, String>> labels = new LinkedHashMap<>(b.plan().labels());
        labels.putAll(a.plan().labels());
        List<String> warnings = warnings(List.of(sideA, sideB), differences, matching);
        UnevenAnswers.warning(sections.stream().map(Section::rows), labels).ifPresent(warnings::add);
        return new CampaignComparison(
                a.campaign().design().kind(),
                a.plan().title(),
                sideA.simulated() || sideB.simulated(),
                partial,
                warnings,
                criterion.alpha(),
                criterion.correction(),
                Difference.CONFIDENCE,
                sideA,
                sideB,
                differences,
                matching,
                new Totals(
                        distinct.size(),
                        count(Line::paired),
                        count(line -> line.comparison().difference().tested()),
                        count(line -> line.comparison().arrow() != Arrow.NONE),
                        count(Line::removedByStrict),
                        count(line -> line.strictOutcome() == StrictOutcome.HELD),
                        count(Line::untestedUnequal),
                        count(line -> line.comparison().difference().delta() == null)),
                sections,
                labels);
    }

    private Family family(Stream<Comparison> members) {
        return new Family(members.map(member -> member.difference().p()), criterion.alpha(), criterion.correction());
    }

    private static Line corrected(Line line, Family first, Family strict) {
        return new Line(
                line.where(),
                line.measure(),
                line.paired(),
                line.changed(),
                line.comparison().within(first),
                line.strict() == null ? null : line.strict().within(strict),
                line.ofAllAnswers());
    }

    private long count(Predicate<Line> which) {
        return distinct.values().stream().filter(which).count();
    }

    private List<String> warnings(List<Side> sides, List<Setting> differences, Matching matching) {
        List<String> warnings =
                new ArrayList<>(SideWarnings.simulated(sides).stream().toList());
        if (!differences.isEmpty()) {
            warnings.add("THE DESIGNS DIFFER: in " + Designs.names(differences)
                    + ". A difference below may come from that, and not from the model.");
        }
        warnings.addAll(SideWarnings.of(sides, List.of(a, b)));
        if (matching.otherStimulus() > 0) {
            warnings.add(String.format(
                    Locale.ROOT,
                    "OTHER STIMULI: %,d trials have the same key on both sides but not the same text, and are not paired.",
                    matching.otherStimulus()));
        }
        if (oneSided > 0) {
            warnings.add("NOT COMPARED: some conditions have trials on one side only, and have no row.");
        }
        return warnings;
    }
}
