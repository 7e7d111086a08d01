package org.affectlab.analysis.people;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.affectlab.analysis.compare.CampaignComparison;
import org.affectlab.analysis.compare.Comparer;
import org.affectlab.analysis.compare.Designs;
import org.affectlab.analysis.output.Query;
import org.affectlab.analysis.people.PeopleComparison.EffectRow;
import org.affectlab.analysis.people.PeopleComparison.Histogram;
import org.affectlab.analysis.people.PeopleComparison.LevelRow;
import org.affectlab.analysis.people.PeopleComparison.Section;
import org.affectlab.analysis.report.Criterion;
import org.affectlab.analysis.statistics.Correction;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.Family;
import org.affectlab.analysis.table.Compared;
import org.affectlab.analysis.table.Comparison;
import org.affectlab.analysis.table.Measure;
import org.affectlab.analysis.table.View;
import org.affectlab.analysis.table.scale.Congruence;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.people.Respondents;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.LevelsPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.contracts.trial.Trial;
import org.jspecify.annotations.Nullable;

/** Compares a model's campaign with a campaign of people's answers, by the tables of the model's study. */
public final class PeopleComparer {
    private static final String MODEL = "model";
    private static final String WITH_MODEL = "withModel";

    private final Design design;
    private final Respondents respondents;
    private final Criterion criterion;
    private final Criterion planned;
    private final List<View> views;
    private final Party people;
    private final Party model;
    private final List<Congruence> congruence;

    private PeopleComparer(TrialSource ofModel, TrialSource ofPeople, Query query) {
        design = ofModel.campaign().design();
        respondents = Respondents.of(ofPeople.campaign().design().settings()).orElseThrow();
        // As between two campaigns, no plan foretells where the two differ.
        criterion = new Criterion(design.plan().alpha(), Correction.HOLM).amendedBy(query);
        planned = new Criterion(criterion.alpha(), Criterion.of(design.plan()).correction());
        views = views(design.plan());
        String name = modelOf(ofModel.campaign(), query);
        congruence = Congruence.between(ofModel, name, ofPeople);
        List<Measure> measures = design.plan().tables().stream()
                .flatMap(table -> numbers(table, design.plan()))
                .flatMap(view -> view.measures().stream())
                .distinct()
                .toList();
        Map<Set<String>, Set<Map<String, String>>> met = new HashMap<>();
        people = new Party(ofPeople, ofPeople.campaign().file().models().get(0), measures, trial -> {
            Map<String, String> levels = only(trial, respondents.assigned());
            met.computeIfAbsent(levels.keySet(), unused -> new HashSet<>()).add(levels);
            return true;
        });
        // Otherwise a row that pools conditions would pool others for the model than for the people.
        model = new Party(
                ofModel,
                name,
                measures,
                trial -> met.entrySet().stream()
                        .anyMatch(conditions -> conditions.getValue().contains(only(trial, conditions.getKey()))));
    }

    /** Whether either campaign holds people's answers. */
    public static boolean suits(TrialSource first, TrialSource second) {
        return holdsPeople(first) || holdsPeople(second);
    }

    /** The two may come in either order. */
    public static PeopleComparison compare(TrialSource first, TrialSource second, Query query) {
        if (holdsPeople(first) && holdsPeople(second)) {
            throw new BadInput(
                    Comparer.WITH, "people are compared with a model; name one model's campaign and one of people");
        }
        Designs.requireComparable(first.campaign(), second.campaign());
        return (holdsPeople(first)
                        ? new PeopleComparer(second, first, query)
                        : new PeopleComparer(first, second, query))
                .run();
    }

    private static boolean holdsPeople(TrialSource source) {
        return Respondents.in(source.campaign().design().settings());
    }

    private static String modelOf(FrozenCampaign campaign, Query query) {
        List<String> models = campaign.file().models();
        String parameter = query.all(MODEL).isEmpty() && !query.all(WITH_MODEL).isEmpty() ? WITH_MODEL : MODEL;
        if (models.size() > 1 && query.all(parameter).isEmpty()) {
            throw new BadInput(
                    MODEL,
                    "is needed (--model on the command line), since campaign " + campaign.id() + " has several: "
                            + String.join(", ", models));
        }
        return query.choice(parameter, models);
    }

    private static Map<String, String> only(Trial trial, Collection<String> factors) {
        Map<String, String> levels = new HashMap<>(trial.factors());
        levels.keySet().retainAll(factors);
        return levels;
    }

    private static Stream<View> numbers(TablePlan table, AnalysisPlan plan) {
        return table instanceof SummaryPlan || table instanceof ContrastPlan || table instanceof LevelsPlan
                ? Headline.views(table, plan)
                : Stream.empty();
    }

    /** The study's summaries, or else the groups of its other tables. */
    private static List<View> views(AnalysisPlan plan) {
        boolean summarised = plan.tables().stream().anyMatch(SummaryPlan.class::isInstance);
        Set<List<Object>> seen = new HashSet<>();
        return plan.tables().stream()
                .filter(table -> !summarised || table instanceof SummaryPlan)
                .flatMap(table -> numbers(table, plan))
                .filter(view -> seen.add(List.of(view.trials(), view.by(), view.measures())))
                .toList();
    }

    static Family family(Stream<Comparison> members, Criterion criterion) {
        return new Family(members.map(member -> member.difference().p()), criterion.alpha(), criterion.correction());
    }

    private PeopleComparison run() {
        Rows rows = new Rows(design, model, people, planned);
        List<Histogram> histograms = new ArrayList<>();
        List<Section<EffectRow>> effects = design.plan().tables().stream()
                .map(table -> new Section<>(table.id(), table.title(), rows.effects(table)))
                .filter(section -> !section.rows().isEmpty())
                .toList();
        List<Section<LevelRow>> levels = views.stream()
                .map(view -> new Section<>(view.id(), view.title(), rows.levels(view, histograms)))
                .filter(section -> !section.rows().isEmpty())
                .toList();
        List<Compared> all = Stream.concat(effects.stream(), levels.stream())
                .<Compared>flatMap(section -> section.rows().stream())
                .toList();
        CampaignComparison.Side side = model.side();
        boolean partial = side.trials().finished() < side.trials().total();
        if (all.isEmpty() && !partial) {
            throw new BadInput(
                    Comparer.WITH,
                    "the model and the people share no condition and measure; their table was read for campaign "
                            + respondents.campaign());
        }
        Family first = family(all.stream().map(Compared::comparison), criterion);
        Family strict = family(all.stream().map(Compared::strict).filter(Objects::nonNull), criterion);
        return new PeopleComparison(
                design.kind(),
                design.plan().title(),
                side.simulated() || people.side().simulated(),
                partial,
                new Warnings(design, respondents, model, people).of(all),
                criterion.alpha(),
                criterion.correction(),
                planned.correction(),
                Difference.CONFIDENCE,
                side,
                people.side(),
                respondents.people(),
                each(
                        effects,
                        row -> new EffectRow(
                                row.where(),
                                row.measure(),
                                row.comparison().within(first),
                                within(row.strict(), strict),
                                row.modelEffect(),
                                row.peopleEffect(),
                                row.agrees())),
                each(
                        levels,
                        row -> new LevelRow(
                                row.where(),
                                row.measure(),
                                row.comparison().within(first),
                                within(row.strict(), strict),
                                row.modelSd(),
                                row.peopleSd(),
                                row.sdRatio())),
                histograms,
                congruence,
                design.plan().labels());
    }

    private static @Nullable Comparison within(@Nullable Comparison test, Family family) {
        return test == null ? null : test.within(family);
    }

    private static <R extends Compared> List<Section<R>> each(List<Section<R>> sections, UnaryOperator<R> change) {
        return sections.stream()
                .map(section -> new Section<>(
                        section.id(),
                        section.title(),
                        section.rows().stream().map(change).toList()))
                .toList();
    }
}
