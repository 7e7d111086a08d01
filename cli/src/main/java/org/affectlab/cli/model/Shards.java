package org.affectlab.cli.model;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A large GGUF comes in parts, which llama.cpp finds by their names beside the first. */
final class Shards {
    private static final Pattern PART = Pattern.compile("(.*)-\\d{5}-of-(?!00000)(\\d{5})\\.gguf");

    private Shards() {}

    /** All the parts, in order, of the model that this file is or belongs to. */
    static List<String> of(String path) {
        Matcher part = PART.matcher(path);
        if (!part.matches()) {
            return List.of(path);
        }
        return IntStream.rangeClosed(1, Integer.parseInt(part.group(2)))
                .mapToObj(n -> String.format(Locale.ROOT, "%s-%05d-of-%s.gguf", part.group(1), n, part.group(2)))
                .toList();
    }
}
