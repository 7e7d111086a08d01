package org.affectlab.gateway.provider.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.contracts.call.Reply;

/** Log-probabilities for any skill: the shares of each token among further draws of the reply that began alike. */
final class SampledLogProbs {
    private static final int DRAWS = 100;

    /** A token is a word, or in JSON a value or what stands between two. */
    private static final Pattern TOKEN_EDGE =
            Pattern.compile("(?= )|(?<=\":\")|(?<=\":)(?!\")|(?=\"[,}])|(?<=\\d)(?=,\"|})");

    private SampledLogProbs() {}

    static List<Reply.Token> of(String reply, Supplier<String> draw, int alternatives) {
        List<String[]> alike = Stream.concat(
                        Stream.of(reply), Stream.generate(draw).limit(DRAWS - 1))
                .map(TOKEN_EDGE::split)
                .collect(Collectors.toCollection(ArrayList::new));
        List<Reply.Token> tokens = new ArrayList<>();
        for (String token : alike.get(0)) {
            int place = tokens.size();
            alike.removeIf(other -> other.length <= place);
            Map<String, Long> counts = alike.stream()
                    .collect(Collectors.groupingBy(other -> other[place], TreeMap::new, Collectors.counting()));
            double total = alike.size();
            List<Reply.Alternative> likeliest = counts.entrySet().stream()
                    .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                    .limit(alternatives)
                    .map(count -> new Reply.Alternative(count.getKey(), Math.log(count.getValue() / total)))
                    .toList();
            alike.removeIf(other -> !other[place].equals(token));
            tokens.add(new Reply.Token(token, Math.log(alike.size() / total), likeliest));
        }
        return tokens;
    }
}
