package org.affectlab.prompt.answer;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * What was read.
 *
 * @param text the accepted reply without its reasoning
 * @param chances of each option, if they were weighed; the value is then the likeliest
 * @param reminded whether it was given only after a reminder
 */
public record Answer<T>(T value, String text, Map<T, Double> chances, boolean reminded) {
    /** How the name of a measure begins that holds an option's probability. */
    public static final String PROBABILITY = "probability.";

    public Answer(T value, String text) {
        this(value, text, Map.of(), false);
    }

    /** The chances as measures, in the order of their names. */
    public Map<String, Double> probabilities(String prefix, Function<T, String> name) {
        Map<String, Double> measures = new TreeMap<>();
        chances.forEach((option, chance) -> measures.put(prefix + PROBABILITY + name.apply(option), chance));
        return measures;
    }

    Answer<T> with(Map<T, Double> weighed) {
        return new Answer<>(value, text, weighed, reminded);
    }

    Answer<T> afterReminder(boolean wasReminded) {
        return new Answer<>(value, text, chances, wasReminded);
    }
}
