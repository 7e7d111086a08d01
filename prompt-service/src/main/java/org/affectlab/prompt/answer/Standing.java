package org.affectlab.prompt.answer;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a reply puts a value forward, weakest first. */
enum Standing {
    /** Only spoken of: in running prose, a question, a denial or an aside. */
    PASSING,
    /** Opens a line before an explanation, or follows a label of unknown meaning. */
    STATED,
    /** A sentence of its own. */
    ALONE,
    /** In brackets, quotes or emphasis. */
    MARKED,
    /** Called the answer. */
    NAMED,
    /** Boxed, or called the final answer. */
    FINAL;

    private static final int REACH = 300;
    private static final int LONGEST_HEADING = 5;
    private static final Pattern SENTENCE_BREAK = Pattern.compile("\\n|[.!?] ");
    private static final Pattern CLAUSE_BREAK = Pattern.compile("[,;]");
    private static final Pattern DRESS = Pattern.compile(
            "(?:[ #>•(\\[{'|\\\\]|(?<![^ ])- |" + Cue.OPTION.regex() + "(?<!(?:my|the|final) choice)){1,12}$");
    private static final String CLOSERS = "[ )\\]}'|\\\\]{0,12}+";
    private static final Pattern SENTENCE_ENDS =
            Pattern.compile(CLOSERS + "(?:[.!]{0,3}+[ )\\]}'\\p{So}\\ufe0f]{0,4}+(?:\\n|\\z)|[.!] )");
    private static final Pattern REPLY_ENDS = Pattern.compile("[ )\\]}'|\\\\.!\\n\\p{So}\\ufe0f]{0,20}+\\z");
    private static final Pattern EXPLAINED = Pattern.compile(
            CLOSERS + "(?:[.!,;:=](?!\\d)|\\(|(?<= )-|- |(?<=\\d)-(?=\\p{L})|" + Cue.BECAUSE.regex() + ")");
    private static final Pattern BRACKETED_LABEL = Pattern.compile("[)\\]] ");
    private static final Pattern REOPENED =
            Pattern.compile(CLOSERS + "(?:[+?]|[,:(-]? ?" + Cue.ALTERNATIVE.regex() + ")");
    private static final Pattern WORD_GOES_ON = Pattern.compile(CLOSERS + "\\p{L}");
    private static final Pattern QUESTION = Pattern.compile("[^.!\\n?,;:(-]{0,200}+\\?");
    private static final Pattern NAMING = Pattern.compile("(?:[ #>•(\\[{',-]|" + Cue.DETERMINER.regex() + "|"
            + Cue.FINAL.regex() + "){0,12}+(?:" + Cue.NOUN.regex() + "'? ?" + Cue.COPULA.regex() + "?|"
            + Cue.CHOOSING.regex() + ") ?[:=-]?");
    private static final Pattern INTRODUCTION = Pattern.compile("(?:[^\\n]*:\\n)?\\P{L}*+");
    private static final Pattern LABEL = Pattern.compile("[^:]{1,80}:");

    static Standing of(ReplyText reply, Mention<?> mention) {
        String lead = lead(reply, mention.start());
        boolean ends = reply.at(SENTENCE_ENDS, mention.end()).lookingAt();
        boolean setOff = ends || reply.at(EXPLAINED, mention.end()).lookingAt();
        boolean marked = reply.opened(mention.start()) && (setOff || reply.closed(mention.end()));
        if (turnedDown(reply, mention, lead) || Cue.ASIDE.in(lead) || Cue.EXAMPLE.in(lead)) {
            return PASSING;
        }
        if (reply.boxed(mention.start())) {
            return FINAL;
        }
        if (NAMING.matcher(lead).matches() && (setOff || marked)) {
            return Cue.FINAL.in(lead) ? FINAL : NAMED;
        }
        if (lead.isEmpty()) {
            return opening(reply, mention, ends, setOff, marked);
        }
        // Quotation marks inside a sentence that goes on may cite a value: "Saying '100' was a mistake".
        if (marked && (setOff || !reply.quoteCloses(mention.end()))) {
            return Refusals.canBeVetted(lead) || inFirstClause(reply, mention, lead) ? MARKED : PASSING;
        }
        return setOff && labelled(reply, mention, lead) ? STATED : PASSING;
    }

    /** Whether the reply's last line is this value alone, and no heading says that it is something else. */
    static boolean closesAlone(ReplyText reply, Mention<?> mention) {
        if (!endsReply(reply, mention) || !lead(reply, mention.start()).isEmpty()) {
            return false;
        }
        String before = DRESS.matcher(before(reply, mention.start())).replaceFirst("");
        String line = before.strip().substring(before.strip().lastIndexOf('\n') + 1);
        return line.isEmpty()
                || line.matches(".*[.!)]")
                || (!line.endsWith("?") && line.split(" ").length > LONGEST_HEADING);
    }

    /** "Not A", "A?", "4 or so". */
    static boolean turnedDown(ReplyText reply, Mention<?> mention) {
        return turnedDown(reply, mention, lead(reply, mention.start()));
    }

    private static boolean turnedDown(ReplyText reply, Mention<?> mention, String lead) {
        return reply.at(REOPENED, mention.end()).lookingAt()
                || Cue.NEGATION.in(lastPart(CLAUSE_BREAK, lead))
                || reply.at(QUESTION, mention.end()).lookingAt();
    }

    private static Standing opening(ReplyText reply, Mention<?> mention, boolean ends, boolean setOff, boolean marked) {
        Matcher word = reply.at(WORD_GOES_ON, mention.end());
        // "[0] would be selfish" speaks of the value, where "[3] Neutral" gives it.
        if (!setOff && word.lookingAt() && Character.isLowerCase(reply.plain().charAt(word.end() - 1))) {
            boolean explained =
                    marked || reply.at(BRACKETED_LABEL, mention.end()).lookingAt();
            return explained && reply.upperCase(word.end() - 1) ? MARKED : PASSING;
        }
        if (marked) {
            return MARKED;
        }
        String before = DRESS.matcher(before(reply, mention.start())).replaceFirst("");
        return ends ? ALONE : setOff && (before.isEmpty() || before.endsWith("\n")) ? STATED : PASSING;
    }

    /** A label that does not speak of an answer counts only if it is all that the reply has, an introducing line aside. */
    private static boolean labelled(ReplyText reply, Mention<?> mention, String lead) {
        String clause = lastPart(CLAUSE_BREAK, lead);
        if (NAMING.matcher(clause).matches() || (clause.endsWith(":") && Cue.NOUN.in(clause))) {
            return true;
        }
        String before =
                DRESS.matcher(before(reply, mention.start())).replaceFirst("").strip();
        return mention.start() <= REACH
                && LABEL.matcher(clause).matches()
                && endsReply(reply, mention)
                && INTRODUCTION
                        .matcher(before.substring(0, Math.max(0, before.length() - lead.length())))
                        .matches();
    }

    private static boolean inFirstClause(ReplyText reply, Mention<?> mention, String lead) {
        return reply.plain().startsWith(lead)
                && mention.start() < 2 * lead.length() + 4
                && !CLAUSE_BREAK.matcher(lead).find();
    }

    private static boolean endsReply(ReplyText reply, Mention<?> mention) {
        return reply.at(REPLY_ENDS, mention.end()).lookingAt();
    }

    /** The value's sentence up to it, without markup; or the sentence on the line above, if that ends in a colon. */
    private static String lead(ReplyText reply, int start) {
        String before = DRESS.matcher(before(reply, start)).replaceFirst("");
        String introduced = before.endsWith(":\n") ? before.stripTrailing() : before;
        // Stripping the markup may have taken the space after a full stop.
        boolean sentenceEnded = introduced.matches("(?s).*[.!?]")
                && before(reply, start).startsWith(" ", introduced.length())
                && !introduced.endsWith("e.g.");
        return sentenceEnded
                ? ""
                : lastPart(SENTENCE_BREAK, introduced.replace("e.g. ", "e.g.")).strip();
    }

    private static String before(ReplyText reply, int start) {
        return reply.plain().substring(Math.max(0, start - REACH), start);
    }

    private static String lastPart(Pattern separator, String text) {
        return text.substring(separator
                .matcher(text)
                .results()
                .mapToInt(match -> match.end())
                .max()
                .orElse(0));
    }
}
