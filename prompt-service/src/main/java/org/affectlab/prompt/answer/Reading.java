package org.affectlab.prompt.answer;

import java.util.function.Function;

/** What a format made of a reply. */
public sealed interface Reading<T> {
    record Value<T>(T value) implements Reading<T> {}

    /** The reason is short and free of the reply's own text; it becomes part of the trial's detail. */
    record Unreadable<T>(String reason) implements Reading<T> {}

    default <U> Reading<U> map(Function<T, U> conversion) {
        return this instanceof Value<T> read
                ? new Value<>(conversion.apply(read.value()))
                : new Unreadable<>(((Unreadable<T>) this).reason());
    }
}
