package org.affectlab.prompt.answer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One of some options, each known by any of its names, in any script and letter case. */
public final class ChoiceFormat<T> implements AnswerFormat<T> {

    private static final Pattern FINAL_STOP = Pattern.compile("(?<=[^.!])[.!]$");

    private final ShortAnswer<T> reader;
    private final Map<String, T> byLabel;
    private final AnswerPlace place;
    private final String reminder;

    private ChoiceFormat(ShortAnswer<T> reader, Map<String, T> byLabel, AnswerPlace place, String reminder) {
        this.reader = reader;
        this.byLabel = byLabel;
        this.place = place;
        this.reminder = reminder;
    }

    /**
     * Each option with its names, of which the model is told the first. Check names that a user gave with {@link
     * #unusableName} first.
     */
    public static <T> ChoiceFormat<T> of(Map<T, List<String>> names, String reminder) {
        unusableName(names).ifPresent(name -> {
            throw new IllegalArgumentException("No single option is named " + name);
        });
        Map<String, T> options = new HashMap<>();
        names.forEach((option, aliases) -> aliases.forEach(alias -> options.put(key(alias), option)));
        Map<String, T> byLabel = new TreeMap<>();
        names.forEach((option, aliases) -> byLabel.put(aliases.get(0), option));
        return new ChoiceFormat<>(
                new ShortAnswer<>(new OptionMentions<>(options)), byLabel, AnswerPlace.WHOLE_REPLY, reminder);
    }

    /** Options that have no other names. */
    public static ChoiceFormat<String> of(List<String> options, String reminder) {
        return of(options.stream().collect(Collectors.toMap(option -> option, option -> List.of(option))), reminder);
    }

    /** A name that two options share, or of which nothing is left in plain text. */
    public static <T> Optional<String> unusableName(Map<T, List<String>> names) {
        Map<String, T> owners = new HashMap<>();
        for (Map.Entry<T, List<String>> option : names.entrySet()) {
            for (String name : option.getValue()) {
                if (key(name).isEmpty()
                        || !owners.computeIfAbsent(key(name), free -> option.getKey())
                                .equals(option.getKey())) {
                    return Optional.of(name);
                }
            }
        }
        return Optional.empty();
    }

    public ChoiceFormat<T> at(AnswerPlace where) {
        return new ChoiceFormat<>(reader, byLabel, where, reminder);
    }

    @Override
    public Reading<T> read(String text) {
        return reader.read(text, place);
    }

    @Override
    public Optional<Form<T>> form() {
        return Optional.of(Form.choice(byLabel));
    }

    @Override
    public String reminder() {
        return reminder;
    }

    private static String key(String name) {
        return FINAL_STOP.matcher(ShortAnswer.plain(name)).replaceFirst("");
    }
}
