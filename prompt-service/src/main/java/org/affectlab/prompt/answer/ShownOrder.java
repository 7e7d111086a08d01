package org.affectlab.prompt.answer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The order in which a prompt shows some options. Listing them in another would undo its counterbalancing. */
public final class ShownOrder {
    private static final Pattern BETWEEN =
            Pattern.compile("[^\\p{L}\\p{N}]{1,6}(?:\\p{L}{1,8}[^\\p{L}\\p{N}]{1,4}){0,2}");
    private static final Pattern LABEL_ENDS = Pattern.compile("[*\"']{0,2}(?: ?[:：)\\]=]| - |\\.[^\\S\\n])");
    private static final Pattern LINE_OPENS = Pattern.compile("(?<=^|\\n|\\n[-*•] )");

    private ShownOrder() {}

    /**
     * By the latest text that shows them all, each as the label of something or together in a list. An option that is
     * merely a word of the text is not shown, and then the order stays as given.
     */
    public static List<String> of(List<String> options, List<String> texts) {
        Pattern anyOption = Pattern.compile(options.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(option -> option.length() == 1 ? Pattern.quote(option) : "(?iu:" + Pattern.quote(option) + ")")
                .collect(Collectors.joining("|", Cue.WORD_START + "(?:", ")" + Cue.WORD_END)));
        for (int latest = texts.size() - 1; latest >= 0; latest--) {
            String text = texts.get(latest);
            List<MatchResult> named = anyOption.matcher(text).results().toList();
            List<MatchResult> labels =
                    named.stream().filter(name -> isLabel(text, name)).toList();
            Optional<List<String>> order = all(options, labels).or(() -> listed(options, text, named));
            if (order.isPresent()) {
                return order.get();
            }
        }
        return options;
    }

    private static boolean isLabel(String text, MatchResult name) {
        boolean opensLine = LINE_OPENS
                .matcher(text)
                .region(name.start(), name.start())
                .useTransparentBounds(true)
                .useAnchoringBounds(false)
                .lookingAt();
        return (opensLine || !text.startsWith(".", name.end()))
                && LABEL_ENDS.matcher(text).region(name.end(), text.length()).lookingAt();
    }

    /** The last such list, since a story comes before the question about it. */
    private static Optional<List<String>> listed(List<String> options, String text, List<MatchResult> named) {
        Optional<List<String>> last = Optional.empty();
        List<MatchResult> run = new ArrayList<>();
        for (MatchResult name : named) {
            if (!run.isEmpty()
                    && !BETWEEN.matcher(text)
                            .region(/* start= */ run.get(run.size() - 1).end(), /* end= */ name.start())
                            .matches()) {
                run.clear();
            }
            run.add(name);
            Optional<List<String>> order =
                    all(options, run.subList(Math.max(0, run.size() - options.size()), run.size()));
            last = order.isPresent() ? order : last;
        }
        return last;
    }

    private static Optional<List<String>> all(List<String> options, List<MatchResult> named) {
        Set<String> order = new LinkedHashSet<>();
        named.forEach(
                name -> options.stream().filter(name.group()::equalsIgnoreCase).forEach(order::add));
        return order.size() == options.size() ? Optional.of(List.copyOf(order)) : Optional.empty();
    }
}
