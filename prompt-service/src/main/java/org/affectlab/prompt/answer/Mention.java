package org.affectlab.prompt.answer;

/** A place in a reply's plain text that could be the answer. */
record Mention<T>(Reading<T> reading, int start, int end, Origin origin) {
    enum Origin {
        /** The model's own words, for all that can be told. */
        OWN,
        /** A figure of the prompt, beside the word that it has there. */
        ECHO,
        /** One of a list of all the options. */
        LISTED
    }

    Mention<T> from(Origin other) {
        return new Mention<>(reading, start, end, other);
    }

    Mention<T> until(int later) {
        return new Mention<>(reading, start, later, origin);
    }
}
