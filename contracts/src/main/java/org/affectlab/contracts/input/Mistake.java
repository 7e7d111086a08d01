package org.affectlab.contracts.input;

import org.jspecify.annotations.Nullable;

/**
 * One thing wrong with a user's input.
 *
 * @param field where it is: {@code study.emotions[1]}, or {@code row 7, column C}
 * @param value what stands there, if anything does
 * @param nearest the valid name or value closest to it
 * @param line in the file that holds the field, from 1
 * @param column in that line, from 1
 */
public record Mistake(
        String field,
        @Nullable String value,
        String message,
        @Nullable String nearest,
        @Nullable Integer line,
        @Nullable Integer column) {
    private static final int LONGEST_VALUE = 80;

    public Mistake {
        if (value != null && value.length() > LONGEST_VALUE) {
            value = value.substring(0, LONGEST_VALUE) + "…";
        }
    }

    public Mistake(String field, @Nullable String value, String message, @Nullable String nearest) {
        this(field, value, message, nearest, null);
    }

    public Mistake(
            String field, @Nullable String value, String message, @Nullable String nearest, @Nullable Integer line) {
        this(field, value, message, nearest, line, null);
    }

    public static Mistake at(String field, String message) {
        return new Mistake(field, null, message, null);
    }

    public Mistake onLine(@Nullable Integer other) {
        return new Mistake(field, value, message, nearest, other);
    }

    public Mistake onLine(int other, int inColumn) {
        return new Mistake(field, value, message, nearest, other, inColumn);
    }

    public String describe() {
        // A file that cannot be parsed has no fields, so its line is already what names the place.
        String inLine = column == null ? "" : ", column " + column;
        String place = line == null
                ? field
                : field.endsWith(", line " + line) ? field + inLine : "line " + line + inLine + ": " + field;
        return place + (value == null ? "" : " = " + value) + ": " + message
                + (nearest == null ? "" : " (nearest valid: " + nearest + ")");
    }
}
