package org.affectlab.prompt.answer;

import java.util.List;

/** Finds all that could be the answer in a reply, less what is plainly something else. */
interface Mentions<T> {
    /** In the order of the text. */
    List<Mention<T>> in(ReplyText reply, String prompt);
}
