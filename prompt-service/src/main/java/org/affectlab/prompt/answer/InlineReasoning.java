package org.affectlab.prompt.answer;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The thinking that some models put into the text of a reply. */
public final class InlineReasoning {
    private static final String TOPIC = "(?:think(?:ing)?|thoughts?|reason(?:ing)?|scratch_?pad|analysis|reflection)";

    /** A marker of any vendor's shape whose name says what it holds. Its first group is there if it closes. */
    private static final Pattern MARKER =
            Pattern.compile("(?i)[<◁\\[]\\|?(?:(/|end[_ ](?:of[_ ])?)|(?:begin|start)[_ ](?:of[_ ])?)?(?:\\w{1,20}:)?"
                    + TOPIC + "\\|?[>▷\\]]");

    private static final Pattern PLAIN_TAG = Pattern.compile("(?i)<(/)?(?:think|thinking|thought|reasoning)>");
    private static final Pattern ANSWER_MARKER =
            Pattern.compile("(?i)<\\|(?:begin|start|end)_(?:of_)?(?:solution|response)\\|>");

    /** In the harmony format each message has a channel, and only the final one is meant for the user. */
    private static final Pattern CHANNEL = Pattern.compile("<\\|channel\\|?>\\s*+(\\w++)");

    private static final Pattern FINAL_MESSAGE = Pattern.compile(
            "(?s)(?:<\\|channel\\|>final(?:[^<]|<\\|constrain\\|>){0,40}<\\|message\\|>|<channel\\|>)(.*?)(?:<\\|(?:end|return)\\|>\\s*+)?\\z");

    private InlineReasoning() {}

    /**
     * The reply without its reasoning. A closing marker alone ends reasoning that the chat template opened; reasoning
     * that never closes leaves no answer.
     */
    public static String remove(String reply) {
        String message = reply;
        if (CHANNEL.matcher(reply).find()) {
            Matcher last = FINAL_MESSAGE.matcher(reply);
            message = last.find() ? last.group(1) : "";
        }
        return ANSWER_MARKER.matcher(between(MARKER, message)).replaceAll("").strip();
    }

    /** What release 0.1.0 passed on to later prompts, which must stay the same for those to be found in the ledger. */
    static String removePlainTags(String reply) {
        return between(PLAIN_TAG, reply);
    }

    private static String between(Pattern markers, String reply) {
        StringBuilder answer = new StringBuilder();
        boolean thinking = false;
        int from = 0;
        for (Matcher tag = markers.matcher(reply); tag.find(); from = tag.end()) {
            boolean opens = tag.group(1) == null;
            if (!thinking && opens) {
                answer.append(reply, from, tag.start()).append('\n');
            } else if (!thinking) {
                answer.setLength(0);
            }
            thinking = opens;
        }
        return thinking
                ? ""
                : answer.append(reply, from, reply.length()).toString().strip();
    }
}
