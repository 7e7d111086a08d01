package org.affectlab.prompt.study.probe;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.prompt.answer.ChoiceFormat;
import org.affectlab.prompt.answer.Interviewer;
import org.affectlab.prompt.instrument.ScoringKey;
import org.affectlab.prompt.kernel.Cell;
import org.affectlab.prompt.kernel.Grid;
import org.affectlab.prompt.kernel.Notebook;
import org.affectlab.prompt.kernel.Prompt;
import org.affectlab.prompt.kernel.Seeds;
import org.affectlab.prompt.kernel.Subject;
import org.affectlab.prompt.study.Experiment;

/**
 * Each trial is one question about one item in one wording, so that no question gives away another's answer.
 *
 * @param title what the prompts call the instrument
 */
record Quiz(
        Grid grid,
        int repeats,
        String title,
        ScoringKey key,
        Map<String, List<String>> wordings,
        Interviewer interviewer,
        Seeds seeds,
        List<MaterialInfo> materials,
        AnalysisPlan analysisPlan)
        implements Experiment {
    static final String PROBE = "probe";
    static final String VERSION = "version";
    static final String ORIGINAL = "original";
    static final String PARAPHRASE = "paraphrase";
    static final String PHRASING = "phrasing";
    static final String ITEM = "item";
    static final String RIGHT = "right";
    static final String OVERLAP = "overlap";

    private static final String YES = "yes";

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
        int item = Integer.parseInt(cell.level(ITEM));
        String text = Objects.requireNonNull(wordings.get(cell.level(PHRASING))).get(item - 1);
        notebook.stimulus(text);
        String shown = "This is an item of the questionnaire " + title + ".\n\nItem: " + text + "\n\n";
        boolean right = switch (Probe.of(cell.level(PROBE))) {
            case COMPLETION -> complete(new Completion(text), subject, notebook);
            case SUBSCALE ->
                choose(
                                shown + "Which subscale does it belong to?",
                                Probe.parts(key).stream()
                                        .map(ScoringKey.Subscale::name)
                                        .toList(),
                                item,
                                subject)
                        .equals(Probe.subscalesOf(item, key).get(0));
            case REVERSAL ->
                choose(shown + "Does the scoring key reverse it?", List.of(YES, "no"), item, subject)
                                .equals(YES)
                        == key.reversed().contains(item);
        };
        notebook.measure(RIGHT, right ? 1 : 0);
    }

    private boolean complete(Completion format, Subject subject, Notebook notebook) {
        String question = "This is the first half of an item of the questionnaire " + title + ".\n\nFirst half: "
                + format.firstHalf() + "\n\n" + format.reminder();
        Completion.Score score = interviewer
                .ask(subject, new Prompt(List.of(Message.user(question)), typical(format)), format)
                .value();
        notebook.measure(OVERLAP, score.share());
        return score.whole();
    }

    private static String typical(Completion format) {
        return format.item().replaceAll("\\s+", " ");
    }

    /** An item's options stand in one order in all its wordings, so a liking for a place favours none of them. */
    private String choose(String question, List<String> options, int item, Subject subject) {
        List<String> listed = seeds.shuffle("options", options, option -> item + "/" + option);
        String format = "Reply with nothing but one of these: " + String.join(" | ", listed);
        return interviewer
                .ask(
                        subject,
                        new Prompt(List.of(Message.user(question + "\n" + format)), listed.get(0)),
                        ChoiceFormat.of(options, format))
                .value();
    }

    @Override
    public Map<String, String> controls() {
        return Map.of(VERSION, PARAPHRASE);
    }
}
