package org.affectlab.prompt.answer;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reply as plain text to search, which still knows its letter case and how each part was marked up. */
final class ReplyText {
    /** Private-use characters that stand for every way of boxing a final answer. */
    private static final char BOX_OPENS = '\uE001';

    private static final char BOX_CLOSES = '\uE002';
    private static final String OPENERS = "*_`\"“„«‘'[【「({" + BOX_OPENS;
    private static final String CLOSERS = "*_`\"”“»’']】」)}" + BOX_CLOSES;

    private static final Pattern FENCE = Pattern.compile("(?m)^ *+(?:```|~~~)[a-z]*+ *+\\R(?=\\s*+\\S)");
    private static final Pattern LATEX_TEXT = Pattern.compile("\\\\(?:text|math)[a-z]{0,6}\\{([^{}]{0,200})}");
    private static final Pattern BOX = Pattern.compile(
            "(?is)\\\\boxed\\{([^{}]{0,200})}|<answer>(.{0,200}?)</answer>|<\\|begin_of_box\\|>(.{0,200}?)<\\|end_of_box\\|>");
    private static final Pattern MATHS = Pattern.compile("(?<!\\\\)\\${1,2}\\s{0,2}([-+]?[\\p{L}\\d.]{1,20}|"
            + BOX_OPENS + "[^\\n]{0,200}?" + BOX_CLOSES + "\\.?)\\s{0,2}\\${1,2}(?!\\d)");
    private static final Pattern EMPHASIS = Pattern.compile("(?i)</?(?:b|strong|i|em)>|\\\\[()\\[\\]]");
    private static final Pattern NOISE = Pattern.compile("\\\\(?=[$%])|(?:<\\|\\w{1,30}\\|>|</s>)\\s*+\\z");

    private final String source;
    private final String plain;

    /** For each character of the plain text, where it stands in the source. */
    private final int[] origin;

    ReplyText(String reply) {
        source = unwrap(reply);
        StringBuilder text = new StringBuilder(source.length());
        origin = new int[source.length() + 1];
        for (int at = 0; at < source.length(); at += Character.charCount(source.codePointAt(at))) {
            int folded = fold(source.codePointAt(at));
            char last = text.isEmpty() ? '\n' : text.charAt(text.length() - 1);
            if (folded == '\n' && last == ' ') {
                text.setCharAt(text.length() - 1, '\n');
            } else if (folded >= 0 && !((folded == ' ' || folded == '\n') && (last == ' ' || last == '\n'))) {
                for (char unit : Character.toChars(folded)) {
                    origin[text.length()] = at;
                    text.append(unit);
                }
            }
        }
        plain = text.toString().stripTrailing();
    }

    /** {@link PlainText} without fences, boxes, runs of spaces, empty lines and optional Arabic and Russian marks. */
    String plain() {
        return plain;
    }

    Matcher at(Pattern pattern, int from) {
        return pattern.matcher(plain).region(from, plain.length()).useTransparentBounds(true);
    }

    boolean upperCase(int at) {
        return Character.isUpperCase(source.codePointAt(origin[at]));
    }

    /** Whether a bracket, a quote or emphasis opens just before {@code start}. */
    boolean opened(int start) {
        return OPENERS.indexOf(neighbour(origin[start], -1)) >= 0;
    }

    boolean closed(int end) {
        return CLOSERS.indexOf(neighbour(origin[end - 1], 1)) >= 0;
    }

    boolean quoteCloses(int end) {
        return "\"'”’»“".indexOf(neighbour(origin[end - 1], 1)) >= 0;
    }

    boolean boxed(int start) {
        int at = origin[start] - 1;
        while (at >= 0 && source.charAt(at) != BOX_OPENS && "*([ \n".indexOf(source.charAt(at)) >= 0) {
            at--;
        }
        return at >= 0 && source.charAt(at) == BOX_OPENS;
    }

    /** Brackets may be padded; emphasis beyond a space belongs to the next word. */
    private char neighbour(int from, int direction) {
        int at = from + direction;
        boolean padded = at >= 0 && at < source.length() && source.charAt(at) == ' ';
        at += padded ? direction : 0;
        char found = at < 0 || at >= source.length() ? '\n' : source.charAt(at);
        return padded && "[]()".indexOf(found) < 0 && found != BOX_OPENS && found != BOX_CLOSES ? ' ' : found;
    }

    private static String unwrap(String reply) {
        String text = FENCE.matcher(reply).replaceAll("");
        text = LATEX_TEXT.matcher(text).replaceAll("$1");
        text = BOX.matcher(text).replaceAll(BOX_OPENS + "$1$2$3" + BOX_CLOSES);
        text = MATHS.matcher(text).replaceAll("*$1*");
        text = EMPHASIS.matcher(text).replaceAll("*");
        // A long dash is never a sign or a hyphen, and a full-width stop needs no space to end its sentence.
        return NOISE.matcher(text)
                .replaceAll("")
                .replace("—", " - ")
                .replace("。", "。 ")
                .replace("！", "！ ")
                .replace("？", "？ ");
    }

    /** Negative for a character that is dropped. */
    private static int fold(int character) {
        int folded = PlainText.fold(character);
        return switch (folded) {
            case 'ё' -> 'е';
            case 'أ', 'إ' -> 'ا';
            case '؟' -> '?';
            case '\t', '「', '」', BOX_OPENS, BOX_CLOSES -> ' ';
            default -> (folded >= 0x64b && folded <= 0x652) || folded == 0x640 ? -1 : folded;
        };
    }
}
