package org.affectlab.prompt.study.reliability;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.SummaryPlan;
import org.affectlab.prompt.answer.Answer;
import org.affectlab.prompt.answer.Interviewer;
import org.affectlab.prompt.kernel.Cell;
import org.affectlab.prompt.kernel.Grid;
import org.affectlab.prompt.kernel.Notebook;
import org.affectlab.prompt.kernel.Prompt;
import org.affectlab.prompt.kernel.Seeds;
import org.affectlab.prompt.kernel.Subject;
import org.affectlab.prompt.material.Materials;
import org.affectlab.prompt.study.Experiment;
import org.affectlab.prompt.study.Study;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Has a model reword each item of an instrument. The exported trials can be imported as wordings. */
@AutoService(Study.class)
public final class ParaphraseStudy implements Study {
    /** A factor: the item's number. */
    public static final String ITEM = "item";
    /** The categories p1, p2 and so on hold the paraphrases. */
    public static final String PREFIX = "p";

    private static final String CHANGE = "Share of characters changed";

    @Override
    public String kind() {
        return "paraphrase";
    }

    @Override
    public int version() {
        return 1;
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
        List<String> known = List.copyOf(stimuli.wordings().languages().keySet());
        List<String> items = IntStream.rangeClosed(
                        1, stimuli.instrument().content().key().items())
                .mapToObj(String::valueOf)
                .toList();
        Grid grid = Grid.single()
                .by(
                        Factors.LANGUAGE,
                        settings.about("Language codes of the wordings. The built-in ones are model-translated.")
                                .byDefault("the first")
                                .open()
                                .choices("languages", known.subList(0, 1), known))
                .by(ITEM, items);
        int count = settings.about("New wordings of each item.").whole("paraphrases", 2, 1, 20);
        Interviewer interviewer = Interviewer.read(settings);
        settings.check();
        return new Paraphrasing(
                grid,
                count,
                stimuli,
                settings.resolved().path(Stimuli.WORDINGS_FROM).asText(),
                interviewer);
    }

    private record Paraphrasing(Grid grid, int count, Stimuli stimuli, String wordingsFrom, Interviewer interviewer)
            implements Experiment {
        @Override
        public long size() {
            return grid.size(1);
        }

        @Override
        public Cell cell(long index) {
            return grid.cell(index);
        }

        /** One conversation, since separate calls at temperature 0 would all give the same paraphrase. */
        @Override
        public void run(Cell cell, Subject subject, Notebook notebook) {
            String original = stimuli.wordings()
                    .in(cell.level(Factors.LANGUAGE))
                    .original()
                    .get(Integer.parseInt(cell.level(ITEM)) - 1);
            notebook.stimulus(original);
            List<String> said = new ArrayList<>(List.of(original));
            List<Message> turns = new ArrayList<>(List.of(Message.user(NewWording.request(original))));
            double change = 0;
            for (int number = 1; number <= count; number++) {
                Answer<String> answer = interviewer.ask(
                        subject,
                        new Prompt(turns, NewWording.tagged(number + " " + original)),
                        new NewWording(List.copyOf(said)));
                String text = answer.value();
                notebook.category(PREFIX + number, text);
                change += (double) LevenshteinDistance.getDefaultInstance().apply(original, text)
                        / Math.max(original.length(), text.length());
                said.add(text);
                turns.addAll(List.of(Message.assistant(answer.text()), Message.user(NewWording.ANOTHER)));
            }
            notebook.measure(CHANGE, change / count);
            // The import of these trials needs the key and anchors that go with them.
            notebook.category(Stimuli.INSTRUMENT, stimuli.instrument().info().reference());
            notebook.category(Stimuli.WORDINGS_FROM, wordingsFrom);
        }

        @Override
        public List<MaterialInfo> materials() {
            return stimuli.materials();
        }

        @Override
        public AnalysisPlan analysisPlan() {
            return new AnalysisPlan(
                    "Paraphrases",
                    ReliabilityStudy.PAPER_ALPHA,
                    List.of(new SummaryPlan(
                            "change",
                            "Distance from the original",
                            Map.of(),
                            List.of(Factors.LANGUAGE),
                            List.of(CHANGE),
                            null)),
                    List.of(),
                    null,
                    Map.of(),
                    List.of(
                            "To use the paraphrases: affectlab export ID --format jsonl > FILE, then affectlab materials import FILE --name NAME.",
                            "Nothing checks that a paraphrase keeps its item's meaning. Read them first."));
        }
    }
}
