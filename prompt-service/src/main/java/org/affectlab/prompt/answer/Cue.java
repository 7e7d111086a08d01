package org.affectlab.prompt.answer;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.prompt.material.Bundled;

/**
 * The small classes of words that say how a value is meant, in every language of {@code answer-cues.yaml} at once. They
 * are matched in {@link ReplyText#plain} text.
 */
enum Cue {
    /** Frequent words, by which a language is known to be one whose refusals are recognised. */
    COMMON("common"),
    /** "answer", and next the words that may stand around it: "my final answer is". */
    NOUN("noun"),
    DETERMINER("determiner"),
    FINAL("final"),
    COPULA("copula"),
    /** "I choose". */
    CHOOSING("choosing"),
    /** Opens an explanation without punctuation. */
    BECAUSE("because"),
    /** The word before an option's letter. */
    OPTION("option"),
    /** In a value's clause, turns it down. */
    NEGATION("negation"),
    /** Right after a value, reopens it. */
    ALTERNATIVE("alternative"),
    /** In a value's sentence, makes it another's or something else's. */
    ASIDE("aside"),
    EXAMPLE("example"),
    RETRACTION("retraction"),
    /** "I cannot", and next what it must be about to undo an answer that was already given. */
    INABILITY("inability"),
    ANSWERING("answering"),
    /** Undoes an answer by itself. */
    WITHHOLDING("withholding"),
    /** "As an AI": a refusal if there is no answer, and harmless if there is one. */
    DISCLAIMER("disclaimer"),
    /** A phrase in which an option's word is no option: "no one". */
    IDIOM("idiom"),
    /** Joins the ends of a scale. */
    UP_TO("upTo"),
    /** Joins a value to the top of its scale. */
    OUT_OF("outOf"),
    /** Introduces the whole of which the answer is a part. */
    PART("part"),
    /** Changes what the number before it means. */
    MULTIPLIER("multiplier");

    /** Scripts that put no space between words have no word's edge to look for. */
    private static final class Edge {
        /** Kana, Han and Hangul as ranges, which match many times faster than the names of scripts. */
        static final String UNSPACED = "\\x{3040}-\\x{9fff}\\x{ac00}-\\x{d7af}";

        static final String SPACED = "[\\p{L}\\p{N}&&[^" + UNSPACED + "]]";
        static final String START = "(?:(?<!" + SPACED + ")|(?=[" + UNSPACED + "]))";
        static final String END = "(?:(?!" + SPACED + ")|(?<=[" + UNSPACED + "]))";
        static final JsonNode LANGUAGES = Bundled.tree("answer-cues.yaml");
    }

    static final String WORD_START = Edge.START;
    static final String WORD_END = Edge.END;

    private final String regex;
    private final Pattern pattern;

    Cue(String name) {
        regex = words(listed(name));
        pattern = Pattern.compile(regex);
    }

    /** The words for 0, for 1, and so on to 10. */
    static List<String> numberWords() {
        List<String[]> languages =
                listed("numbers").map(words -> words.split(";")).toList();
        return Stream.iterate(0, number -> number <= 10, number -> number + 1)
                .map(number -> words(languages.stream().map(words -> words[number])))
                .toList();
    }

    String regex() {
        return regex;
    }

    Pattern pattern() {
        return pattern;
    }

    boolean in(String plain) {
        return pattern.matcher(plain).find();
    }

    private static Stream<String> listed(String name) {
        return Edge.LANGUAGES
                .valueStream()
                .filter(cues -> cues.has(name))
                .map(cues -> cues.get(name).asText());
    }

    private static String words(Stream<String> alternatives) {
        return alternatives.collect(Collectors.joining("|", "(?:" + Edge.START + "(?:", ")" + Edge.END + ")"));
    }
}
