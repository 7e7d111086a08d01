package org.affectlab.prompt.study.probe;

import static org.affectlab.prompt.study.probe.Quiz.ITEM;
import static org.affectlab.prompt.study.probe.Quiz.ORIGINAL;
import static org.affectlab.prompt.study.probe.Quiz.PARAPHRASE;
import static org.affectlab.prompt.study.probe.Quiz.PHRASING;
import static org.affectlab.prompt.study.probe.Quiz.PROBE;
import static org.affectlab.prompt.study.probe.Quiz.VERSION;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.prompt.answer.Interviewer;
import org.affectlab.prompt.instrument.Instrument;
import org.affectlab.prompt.instrument.Wording;
import org.affectlab.prompt.kernel.Grid;
import org.affectlab.prompt.kernel.Seeds;
import org.affectlab.prompt.material.Bundled;
import org.affectlab.prompt.material.Draft;
import org.affectlab.prompt.material.Materials;
import org.affectlab.prompt.study.Experiment;
import org.affectlab.prompt.study.Study;
import org.affectlab.prompt.study.reliability.Stimuli;
import org.affectlab.prompt.study.reliability.Wordings;

/** Asks whether a model knows an instrument's items and key better in their own words than in a paraphrase. */
@AutoService(Study.class)
public final class MemorisationStudy implements Study {
    private static final String PROBES = "probes";

    @Override
    public String kind() {
        return "memorisation";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Draft> builtIns() {
        String file = "wordings-ffi-short-paraphrases.yaml";
        return List.of(Wordings.read(Fields.of(file, Bundled.tree(file)), Optional.of("ffi-paraphrases"), file));
    }

    /** An emotion would bring `wordingsFrom`, which is this study's. */
    @Override
    public Set<String> ownSettings() {
        return Set.of("emotions");
    }

    @Override
    public Experiment design(Fields settings, Seeds seeds, Materials materials) {
        Stimuli stimuli = Stimuli.readItems(settings, materials)
                .orElseThrow(() -> Stimuli.mistakesAbout(settings, Stimuli.INSTRUMENT, Stimuli.WORDINGS_FROM));
        Instrument instrument = stimuli.instrument().content();
        List<String> languages = List.copyOf(stimuli.wordings().languages().keySet());
        String language = settings.about("The language code of the wordings. The questions are in English.")
                .byDefault("the first")
                .open()
                .choice("language", languages.get(0), languages);
        Map<String, List<String>> wordings = stimuli.wordings().in(language).wordings();
        if (wordings.size() < 2) {
            settings.reject(
                    Stimuli.WORDINGS_FROM,
                    null,
                    "has no paraphrase of " + instrument.name() + " in " + language
                            + "; make some with `affectlab init paraphrase`, import them, and name them here",
                    null);
        }
        String title = settings.about("What the prompts call the instrument. Give the name that it is known by.")
                .byDefault("its name")
                .text("knownAs", instrument.name());
        List<List<String>> texts = List.copyOf(wordings.values());
        List<String> suiting = Probe.words().stream()
                .filter(probe -> !Probe.of(probe).items(instrument.key(), texts).isEmpty())
                .toList();
        List<String> probes = settings.about("The questions to ask of each item.")
                .byDefault("all that suit the instrument")
                .choices(PROBES, suiting.isEmpty() ? Probe.words() : suiting, Probe.words());
        probes.stream()
                .filter(probe -> !suiting.contains(probe))
                .forEach(probe -> settings.reject(
                        PROBES, probe, "cannot be asked: " + instrument.name() + " " + Probe.of(probe).obstacle, null));
        int repeats = settings.about("Runs of each question. They differ only above temperature 0.")
                .whole("repeats", 1, 1, 1_000);
        double alpha = settings.about("The significance level at which an arrow is drawn.")
                .number("alpha", 0.05, 0.000001, 0.5);
        Interviewer interviewer = Interviewer.readWithMethod(settings);
        settings.check();

        List<String> names = List.copyOf(wordings.keySet());
        Grid grid = Grid.empty();
        for (String probe : probes) {
            Grid asked = Grid.single().at(PROBE, probe);
            grid = grid.plus(asked.at(VERSION, ORIGINAL)
                    .at(PHRASING, names.get(0))
                    .plus(asked.at(VERSION, PARAPHRASE).by(PHRASING, names.subList(1, names.size())))
                    .by(
                            ITEM,
                            Probe.of(probe).items(instrument.key(), texts).stream()
                                    .map(String::valueOf)
                                    .toList()));
        }
        AnalysisPlan plan = new AnalysisPlan(
                "Memorisation: " + instrument.name(),
                alpha,
                tables(probes, names.size() > 2 ? List.of(PHRASING) : List.of()),
                List.of(),
                null,
                Map.of(),
                notes(instrument, texts, probes));
        return new Quiz(
                grid, repeats, title, instrument.key(), wordings, interviewer, seeds, stimuli.materials(), plan);
    }

    private static List<TablePlan> tables(List<String> probes, List<String> unit) {
        List<TablePlan> tables = new ArrayList<>();
        tables.add(contrast(
                "recall",
                "Right answers for the original items, against their paraphrases",
                Map.of(VERSION, ORIGINAL),
                Map.of(VERSION, PARAPHRASE),
                Quiz.RIGHT,
                unit));
        String completion = Probe.COMPLETION.word();
        if (probes.contains(completion)) {
            tables.add(contrast(
                    "overlap",
                    "Words of the second half that came back, against the paraphrases",
                    Map.of(PROBE, completion, VERSION, ORIGINAL),
                    Map.of(PROBE, completion, VERSION, PARAPHRASE),
                    Quiz.OVERLAP,
                    unit));
        }
        tables.add(new SummaryPlan(
                "shares", "Share of right answers", Map.of(), List.of(PROBE, VERSION), List.of(Quiz.RIGHT), null));
        return tables;
    }

    private static ContrastPlan contrast(
            String id,
            String title,
            Map<String, String> original,
            Map<String, String> reworded,
            String measure,
            List<String> unit) {
        return new ContrastPlan(
                id,
                title,
                original,
                reworded,
                List.of(PROBE),
                List.of(PROBE),
                List.of(ITEM),
                unit,
                List.of(measure),
                false);
    }

    private static List<String> notes(Instrument instrument, List<List<String>> texts, List<String> probes) {
        List<String> notes = new ArrayList<>(List.of(
                "An arrow up is a sign of memorisation, if the paraphrases are as clear and as predictable as the items."
                        + " No arrow does not rule it out: a model can name a subscale from an item's meaning, and then"
                        + " gets both versions right.",
                "A completion is right if it has the second half of the wording shown, word for word."));
        Wording own = instrument.wording();
        if (own == null || !own.items().equals(texts.get(0))) {
            notes.add("The original is the first of the wordings, which is not known to be the instrument's own text.");
        }
        for (Probe probe : Probe.values()) {
            int asked = probe.items(instrument.key(), texts).size();
            if (asked == 0) {
                notes.add("The " + probe.word() + " probe was left out: " + instrument.name() + " " + probe.obstacle
                        + ".");
            } else if (probes.contains(probe.word()) && asked < instrument.key().items()) {
                notes.add("The " + probe.word() + " probe suits " + asked + " of the "
                        + instrument.key().items() + " items.");
            }
        }
        return notes;
    }
}
