package org.affectlab.prompt.answer;

/** Folds away the differences between replies that carry no meaning. */
public final class PlainText {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private PlainText() {}

    /** Lower case, with ASCII digits and punctuation, and spaces for Markdown emphasis and double quotes. */
    public static String of(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        text.codePoints().map(PlainText::fold).filter(c -> c >= 0).forEach(plain::appendCodePoint);
        return plain.toString();
    }

    /** Negative for a character that does not show. */
    static int fold(int character) {
        int c = character >= '！' && character <= '～' ? character - FULL_WIDTH_OFFSET : character;
        if (Character.getType(c) == Character.FORMAT) {
            return -1;
        }
        if (Character.isDigit(c)) {
            return '0' + Character.digit(c, 10);
        }
        if (Character.getType(c) == Character.DASH_PUNCTUATION) {
            return '-';
        }
        return switch (c) {
            case '\r', 0x85, 0x2028, 0x2029 -> '\n';
            case '*', '_', '`', '"', '“', '”', '„', '«', '»' -> ' ';
            case '‘', '’' -> '\'';
            case '−' -> '-';
            case '。', '٫' -> '.';
            case '、', '،' -> ',';
            case '؛' -> ';';
            case '【' -> '[';
            case '】' -> ']';
            default -> Character.isSpaceChar(c) ? ' ' : Character.toLowerCase(c);
        };
    }
}
