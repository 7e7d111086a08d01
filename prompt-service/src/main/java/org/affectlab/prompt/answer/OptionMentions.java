package org.affectlab.prompt.answer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where a reply names an option. */
final class OptionMentions<T> implements Mentions<T> {
    private static final Pattern WORD_FOLLOWS = Pattern.compile(" \\p{L}");
    private static final Pattern SEPARATOR = Pattern.compile("(?:[ \\n,|/()\\[\\]'•-]|" + Cue.ALTERNATIVE.regex() + "|"
            + Cue.UP_TO.regex() + "|" + Cue.OPTION.regex() + "){1,12}");

    /** A letter inside "I'd" or "e.g." is none. */
    private static final Pattern INSIDE_WORD = Pattern.compile("(?<=\\p{L}['.]).|.['.]\\p{L}");

    private final Map<String, T> byName;
    private final int options;
    private final Pattern anyName;

    /** The names are in plain text. */
    OptionMentions(Map<String, T> byName) {
        this.byName = byName;
        options = Set.copyOf(byName.values()).size();
        anyName = Pattern.compile(byName.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", Cue.WORD_START + "(?:", ")" + Cue.WORD_END)));
    }

    @Override
    public List<Mention<T>> in(ReplyText reply, String prompt) {
        List<MatchResult> names = reply.at(anyName, 0).results().toList();
        BitSet idioms = new BitSet();
        reply.at(Cue.IDIOM.pattern(), 0).results().forEach(idiom -> idioms.set(idiom.start(), idiom.end()));
        boolean capitals = names.stream().anyMatch(name -> isLetter(name) && reply.upperCase(name.start()));
        List<Mention<T>> found = names.stream()
                .filter(name -> !idioms.get(name.start()) || name.group().contains(" "))
                .filter(name -> !isLetter(name) || !isOrdinaryLetter(reply, name, capitals))
                .map(name -> new Mention<T>(
                        new Reading.Value<>(Objects.requireNonNull(byName.get(name.group()))),
                        name.start(),
                        name.end(),
                        Mention.Origin.OWN))
                .collect(Collectors.toCollection(ArrayList::new));
        for (int first = 0; first + options <= found.size() && options > 1; first++) {
            List<Mention<T>> run = found.subList(first, first + options);
            if (listsAll(reply, run)) {
                run.replaceAll(mention -> mention.from(Mention.Origin.LISTED));
                first += options - 1;
            }
        }
        return found;
    }

    private static boolean isLetter(MatchResult name) {
        return name.group().length() == 1 && Character.isLowerCase(name.group().charAt(0));
    }

    /** Where the options are given as capitals, a small letter before a word is an article or the like. */
    private static boolean isOrdinaryLetter(ReplyText reply, MatchResult letter, boolean capitals) {
        return reply.at(INSIDE_WORD, letter.start()).lookingAt()
                || (capitals
                        && !reply.upperCase(letter.start())
                        && !reply.opened(letter.start())
                        && reply.at(WORD_FOLLOWS, letter.end()).lookingAt());
    }

    private boolean listsAll(ReplyText reply, List<Mention<T>> run) {
        Set<Reading<T>> named = new HashSet<>(List.of(run.get(0).reading()));
        for (int next = 1; next < run.size(); next++) {
            String between = reply.plain()
                    .substring(run.get(next - 1).end(), run.get(next).start());
            if (!named.add(run.get(next).reading())
                    || !SEPARATOR.matcher(between).matches()) {
                return false;
            }
        }
        return true;
    }
}
