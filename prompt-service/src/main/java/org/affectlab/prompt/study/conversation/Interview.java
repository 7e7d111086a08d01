package org.affectlab.prompt.study.conversation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.prompt.answer.AnswerFormat;
import org.affectlab.prompt.answer.ChoiceFormat;
import org.affectlab.prompt.answer.Form;
import org.affectlab.prompt.answer.Reading;
import org.affectlab.prompt.study.pack.Condition;

/** Asks which news an agent has heard, among decoys. It is put aside from the agent's memory, so that it teaches nothing. */
final class Interview {
    enum Verdict {
        INFORMED,
        MISTAKEN,
        UNAWARE
    }

    private Interview() {}

    /** @param options the news and its decoys, in the order to show */
    static Condition.Question<Verdict> question(Condition condition, News news, List<String> options) {
        List<String> shown = Stream.concat(
                        options.stream(), Stream.of(condition.phrases().text(Agent.PREFIX + "nothing")))
                .toList();
        String lines = IntStream.range(0, shown.size())
                .mapToObj(place -> letter(place) + ". " + shown.get(place))
                .collect(Collectors.joining("\n"));
        String text = condition.fill(Agent.PREFIX + "interview", Map.of("options", lines));
        Map<Integer, List<String>> names = names(options);
        names.put(
                options.size(),
                List.of(letter(options.size()), letter(options.size()) + ") " + shown.get(options.size())));
        Format format = new Format(ChoiceFormat.of(names, text), options.indexOf(news.text()), options.size());
        return new Condition.Question<>("", text, format, letter(options.size()));
    }

    /** An option that reads as another, or as a letter in any order of showing. */
    static Optional<String> unusable(List<String> options) {
        Map<Integer, List<String>> names = new HashMap<>();
        for (int place = 0; place <= options.size(); place++) {
            names.put(-1 - place, List.of(letter(place)));
        }
        IntStream.range(0, options.size()).forEach(place -> names.put(place, List.of(options.get(place))));
        return ChoiceFormat.unusableName(names);
    }

    private static Map<Integer, List<String>> names(List<String> options) {
        Map<Integer, List<String>> names = new HashMap<>();
        for (int place = 0; place < options.size(); place++) {
            names.put(place, List.of(letter(place), options.get(place), letter(place) + ") " + options.get(place)));
        }
        return names;
    }

    private static String letter(int place) {
        return Character.toString('A' + place);
    }

    /** Two decoys are two answers, so the verdict is drawn after the choice is read. */
    private record Format(AnswerFormat<Integer> choice, int news, int nothing) implements AnswerFormat<Verdict> {
        @Override
        public Reading<Verdict> read(String text) {
            return choice.read(text).map(this::verdict);
        }

        @Override
        public Optional<Form<Verdict>> form() {
            return choice.form().map(form -> form.map(this::verdict));
        }

        private Verdict verdict(int place) {
            return place == news ? Verdict.INFORMED : place == nothing ? Verdict.UNAWARE : Verdict.MISTAKEN;
        }

        @Override
        public String reminder() {
            return choice.reminder();
        }
    }
}
