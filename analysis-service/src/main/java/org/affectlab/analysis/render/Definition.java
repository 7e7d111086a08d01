package org.affectlab.analysis.render;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of a legend: a symbol or a term, two spaces, and what it means. */
record Definition(String term, String meaning) {
    private static final Pattern LINE = Pattern.compile("(\\S+(?: \\S+){0,3}) {2}(\\S.*)");

    static Optional<Definition> in(String item) {
        Matcher line = LINE.matcher(item);
        return line.matches() ? Optional.of(new Definition(line.group(1), line.group(2))) : Optional.empty();
    }
}
