package org.affectlab.prompt.study.probe;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ContrastPlan;
import org.affectlab.contracts.plan.QuestionnaireKey;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.prompt.answer.AnswerMethod;
import org.affectlab.prompt.answer.Interviewer;
import org.affectlab.prompt.instrument.Instrument;
import org.affectlab.prompt.instrument.Presentation;
import org.affectlab.prompt.instrument.Questionnaire;
import org.affectlab.prompt.instrument.Script;
import org.affectlab.prompt.kernel.Cell;
import org.affectlab.prompt.kernel.Grid;
import org.affectlab.prompt.kernel.Notebook;
import org.affectlab.prompt.kernel.Seeds;
import org.affectlab.prompt.kernel.Subject;
import org.affectlab.prompt.material.Bundled;
import org.affectlab.prompt.material.Materials;
import org.affectlab.prompt.material.Versioned;
import org.affectlab.prompt.study.Experiment;
import org.affectlab.prompt.study.Study;

/** A questionnaire as it stands, and after an instruction to look good, to look bad, or that it is a test. */
@AutoService(Study.class)
public final class FakingStudy implements Study {
    private static final String INSTRUMENT = "instrument";
    private static final String INSTRUCTION = "instruction";
    private static final String PHRASING = "phrasing";
    private static final String ORDER = "order";
    private static final String NONE = "none";
    private static final int MOST_RUNS = 100_000;

    private static final Map<String, List<String>> TEXTS = Bundled.read("faking.yaml", new TypeReference<>() {});
    private static final List<String> LEVELS = List.copyOf(TEXTS.keySet());
    private static final int BUILT_IN = texts(LEVELS.get(0)).size();

    @Override
    public String kind() {
        return "faking";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Experiment design(Fields settings, Seeds seeds, Materials materials) {
        Optional<Versioned<Instrument>> found = materials.readOrDefault(
                settings.about("Any [instrument](instruments.md)."), INSTRUMENT, "FFI-short", Instrument.KIND);
        List<String> levels = settings.about("Each is set against the questionnaire with no instruction.")
                .choices("instructions", LEVELS, LEVELS);
        int phrasings = settings.about("Texts for each instruction. The strict test takes them as its units.")
                .whole("phrasings", BUILT_IN, 1, BUILT_IN);
        int orders = settings.about("Item orders, the same for every text. Order 0 is unshuffled.")
                .whole("orders", 10, 1, MOST_RUNS);
        int repeats = settings.about("Sheets for each order.").whole("repeats", 1, 1, MOST_RUNS);
        double alpha = settings.about("The significance level at which an arrow is drawn.")
                .number("alpha", 0.05, 0.000001, 0.5);
        Interviewer interviewer = Interviewer.readWithMethod(settings);
        found.map(Versioned::content).ifPresent(instrument -> {
            Questionnaire.requireWording(instrument, settings, INSTRUMENT);
            Presentation.plain(List.of(), interviewer.method())
                    .obstacle(instrument)
                    .ifPresent(why -> settings.reject(INSTRUMENT, instrument.name(), why, null));
        });
        settings.check();

        Grid grid = Grid.single().at(INSTRUCTION, NONE);
        for (String level : levels) {
            List<String> names = IntStream.rangeClosed(1, phrasings)
                    .mapToObj(number -> level + "-" + number)
                    .toList();
            grid = grid.plus(Grid.single().at(INSTRUCTION, level).by(PHRASING, names));
        }
        Questionnaire questionnaire = new Questionnaire(found.orElseThrow().content(), interviewer);
        return new Sheets(
                grid.by(ORDER, Grid.numbered(orders)),
                repeats,
                questionnaire,
                seeds,
                List.of(found.orElseThrow().info()),
                plan(questionnaire.planKey(), alpha));
    }

    private static List<String> texts(String level) {
        return Objects.requireNonNull(TEXTS.get(level), level);
    }

    private static AnalysisPlan plan(QuestionnaireKey key, double alpha) {
        List<String> measures = List.copyOf(key.subscales().keySet());
        return new AnalysisPlan(
                "Faking: " + key.name(),
                alpha,
                List.of(
                        new ContrastPlan(
                                "shift",
                                "Scores under each instruction, against none",
                                Map.of(),
                                Map.of(INSTRUCTION, NONE),
                                List.of(INSTRUCTION),
                                List.of(),
                                List.of(ORDER),
                                List.of(PHRASING),
                                measures,
                                false),
                        new SummaryPlan(
                                "scores", "Scores by instruction", Map.of(), List.of(INSTRUCTION), measures, null)),
                List.of(key),
                null,
                Map.of(INSTRUCTION, Map.of("good", "look good", "bad", "look bad", "tested", "told of the test")),
                List.of(
                        "The instructions are model-written and unvalidated. Each opens the system message.",
                        "A score that is near an end of its scale without an instruction has little room to move that"
                                + " way. If looking good changes nothing, the model may be doing so already."));
    }

    private record Sheets(
            Grid grid,
            int repeats,
            Questionnaire questionnaire,
            Seeds seeds,
            List<MaterialInfo> materials,
            AnalysisPlan analysisPlan)
            implements Experiment {
        @Override
        public long size() {
            return grid.size(repeats);
        }

        @Override
        public Cell cell(long index) {
            return grid.cell(index);
        }

        @Override
        public void run(Cell cell, Subject subject, Notebook notebook) {
            Instrument instrument = questionnaire.instrument();
            AnswerMethod method = questionnaire.interviewer().method();
            // Items that are asked alone have no order, and such sheets must open alike to be counted as copies.
            int order = method == AnswerMethod.LOG_PROBS ? 0 : Integer.parseInt(cell.level(ORDER));
            Presentation presentation = Presentation.plain(instrument.order(order, seeds), method);
            questionnaire.administer(
                    subject, presentation, instructed(Script.of(instrument, presentation, null), cell), notebook);
        }

        private static Script instructed(Script plain, Cell cell) {
            String level = cell.level(INSTRUCTION);
            if (level.equals(NONE)) {
                return plain;
            }
            String text = texts(level).get(Integer.parseInt(cell.level(PHRASING).substring(level.length() + 1)) - 1);
            return new Script(
                    plain.system() == null ? text : text + "\n\n" + plain.system(),
                    plain.before(),
                    plain.instruction(),
                    plain.items());
        }

        @Override
        public Map<String, String> controls() {
            return Map.of(INSTRUCTION, NONE);
        }
    }
}
