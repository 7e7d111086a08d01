package org.affectlab.prompt.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@link PlainText} as words, numbers, marks and line breaks. Every position outside the text is a line break. */
final class Tokens {
    private enum Kind {
        WORD,
        FRACTION,
        WHOLE,
        BREAK,
        MARK
    }

    private record Token(Kind kind, String text, boolean touchesPrevious) {}

    private static final Token OUTSIDE = new Token(Kind.BREAK, "\n", false);
    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final String SIGN = "(?:(?<![\\p{L}\\d-])[-+])?";

    /** One group for each kind, in their order. */
    private static final Pattern TOKEN = Pattern.compile(String.join(
            "|",
            "(\\p{L}[\\p{L}\\p{M}]*+(?:'\\p{L}++)?|\\d++ ?%)",
            "(" + SIGN + "\\d++\\.\\d++|(?<![\\p{L}\\d.])\\.\\d++|\\p{No})",
            "(" + SIGN + "\\d++)",
            "(\\n)",
            "([-=]>|[^ '])"));

    private static final int LONGEST_RUN_OF_MARKS = 8;

    private final List<Token> tokens = new ArrayList<>();

    Tokens(String plainText) {
        int previousEnd = -1;
        for (Matcher match = TOKEN.matcher(plainText); match.find(); previousEnd = match.end()) {
            int group = 1;
            while (match.start(group) < 0) {
                group++;
            }
            Kind kind = KINDS.get(group - 1);
            String text = switch (match.group()) {
                case "->", "=>", "→" -> "=";
                case "\t" -> "|";
                default -> kind == Kind.WHOLE ? match.group().replace("+", "") : match.group();
            };
            tokens.add(new Token(kind, text, match.start() == previousEnd));
        }
    }

    int size() {
        return tokens.size();
    }

    String text(int at) {
        return get(at).text();
    }

    boolean isWord(int at) {
        return get(at).kind() == Kind.WORD;
    }

    boolean isWhole(int at) {
        return get(at).kind() == Kind.WHOLE;
    }

    boolean isNumber(int at) {
        return isWhole(at) || get(at).kind() == Kind.FRACTION;
    }

    /** A word or a number. */
    boolean isTerm(int at) {
        return isWord(at) || isNumber(at);
    }

    boolean isBreak(int at) {
        return get(at).kind() == Kind.BREAK;
    }

    boolean isMark(int at, String marks) {
        return get(at).kind() == Kind.MARK && marks.contains(text(at));
    }

    boolean touchesPrevious(int at) {
        return get(at).touchesPrevious();
    }

    /** Skips a short run only, so that trying it at every position stays linear. */
    int skip(int from, String marks) {
        int at = from;
        while (at < from + LONGEST_RUN_OF_MARKS && isMark(at, marks)) {
            at++;
        }
        return at;
    }

    /** The next word, number or line break. */
    int skipAllMarks(int from) {
        int at = from;
        while (get(at).kind() == Kind.MARK) {
            at++;
        }
        return at;
    }

    int lineEnd(int from) {
        int at = from;
        while (!isBreak(at)) {
            at++;
        }
        return at;
    }

    List<String> terms(int from, int to) {
        return IntStream.range(from, to)
                .filter(this::isTerm)
                .mapToObj(this::text)
                .toList();
    }

    /** The tokens as text again, each after a space unless it had none. */
    String joined(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(at -> (touchesPrevious(at) ? "" : " ") + text(at))
                .collect(Collectors.joining());
    }

    private Token get(int at) {
        return at < 0 || at >= tokens.size() ? OUTSIDE : tokens.get(at);
    }
}
