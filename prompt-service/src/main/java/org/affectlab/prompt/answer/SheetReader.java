package org.affectlab.prompt.answer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.affectlab.prompt.answer.EntryFinder.Entry;
import org.affectlab.prompt.answer.RatingCheck.Rating;
import org.affectlab.prompt.answer.ShownItems.Echo;

/** Reads one reply line by line. A line holds entries that name their items, bare ratings, or a remark. */
final class SheetReader {
    static final String NO_RATINGS = "no ratings were found";
    private static final String LIST_MARKS = ",;.[]()";

    private final Tokens tokens;
    private final ShownItems items;
    private final Labels labels;
    private final EntryFinder finder;
    private final RatingCheck ratings;
    private final List<String> scaleInWords;
    private final Remarks remarks;
    private final Map<Integer, Integer> named = new HashMap<>();
    private final List<Integer> bare = new ArrayList<>();
    private int lastRated = -1;
    private boolean bareListEnded;
    private boolean strayNumber;

    SheetReader(Tokens tokens, ShownItems items, Labels labels) {
        this.tokens = tokens;
        this.items = items;
        this.labels = labels;
        this.scaleInWords = List.of(String.valueOf(labels.min()), "to", String.valueOf(labels.max()));
        this.remarks = new Remarks(labels, items.size());
        this.finder = new EntryFinder(tokens, items, labels);
        this.ratings = new RatingCheck(tokens, items, labels, finder);
    }

    /** @throws Doubt unless every item has exactly one rating */
    List<Integer> read() {
        for (int at = 0; at < tokens.size(); at++) {
            at = tokens.skipAllMarks(at);
            if (!tokens.isBreak(at)) {
                at = readLine(at);
            }
        }
        List<Integer> sheet = named.isEmpty() ? bareSheet() : namedSheet();
        remarks.requireHarmless(sheet);
        return sheet;
    }

    private List<Integer> namedSheet() {
        List<Integer> sheet = new ArrayList<>();
        for (int item = 0; item < items.size(); item++) {
            Integer value = named.get(item);
            if (value == null) {
                throw Doubt.about(item, "has no rating");
            }
            sheet.add(value);
        }
        if (!bare.isEmpty() && !bare.equals(sheet)) {
            throw new Doubt("some ratings belong to no item");
        }
        return List.copyOf(sheet);
    }

    /** Returns the position of the line break at which it stopped. */
    private int readLine(int start) {
        Entry entry = finder.entryAt(start, true);
        if (entry != null) {
            return readEntries(entry);
        }
        Echo echo = finder.wholeEchoAt(tokens.isWhole(start) ? tokens.skipAllMarks(start + 1) : start);
        if (echo != null) {
            return readRemark(start, tokens.lineEnd(echo.end()));
        }
        int end = tokens.lineEnd(start);
        if (readBare(finder.afterRatingWord(start), end)) {
            return end;
        }
        for (int at = start + 1; at < end && items.size() > 1 && !tokens.isNumber(start); at++) {
            if (tokens.isMark(at - 1, ":!")) {
                int first = tokens.skip(at, "[{(");
                entry = finder.entryAt(first, false);
                if (entry != null) {
                    noteLeadIn(start, at);
                    return readAfterLeadIn(entry);
                }
                if (readList(first, end, items.size())) {
                    noteLeadIn(start, at);
                    return end;
                }
            }
        }
        strayNumber |= tokens.isNumber(start) && !tokens.isWord(tokens.skip(start + 1, "=:-("));
        return readRemark(start, end);
    }

    private void noteLeadIn(int start, int end) {
        remarks.add(tokens.joined(start, end), named.isEmpty());
    }

    private int readEntries(Entry first) {
        int end = first.ratingAt();
        for (Entry entry = first; entry != null; entry = finder.entryAt(end, false)) {
            Rating rating = check(entry);
            requireAgreement(entry.item(), rating.value());
            named.put(entry.item(), rating.value());
            lastRated = entry.item();
            end = rating.end();
        }
        return end;
    }

    /** One entry inside a sentence may be an example or a correction: it can contradict a rating, but not supply one. */
    private int readAfterLeadIn(Entry entry) {
        Rating rating = check(entry);
        requireAgreement(entry.item(), rating.value());
        return tokens.isBreak(rating.end()) ? rating.end() : readEntries(entry);
    }

    private Rating check(Entry entry) {
        if (entry.item() < 0 || entry.item() >= items.size()) {
            throw new Doubt("it rates an item that was not shown");
        }
        return ratings.check(entry.item(), entry.ratingAt());
    }

    private boolean readBare(int start, int end) {
        if (items.size() == 1 && isExplainedRating(start)) {
            Rating rating = ratings.check(0, start);
            strayNumber |= rating.end() < end;
            bare.add(rating.value());
            return true;
        }
        return readList(start, end, 1) || readList(start, end, items.size());
    }

    /** "4 - quite a bit" answers a single item. "1 - no idea" may be the item's number, and "4 = often" a legend. */
    private boolean isExplainedRating(int at) {
        boolean setOff = tokens.isMark(at + 1, "](") || tokens.text(at + 1).equals("out");
        return finder.isRating(at)
                && (setOff
                        || (tokens.isMark(at + 1, "-./,:") && !tokens.text(at).equals("1")))
                && !tokens.isMark(at - 1, "<>~≈");
    }

    /** Takes the rest of a line if it is exactly {@code count} ratings. */
    private boolean readList(int start, int end, int count) {
        List<Integer> values = new ArrayList<>();
        int at = start;
        for (; at < end && values.size() < count; at = tokens.skip(at + 1, LIST_MARKS)) {
            OptionalInt value = labels.value(tokens.text(at));
            if (value.isEmpty() || tokens.isMark(at - 1, "<>~≈")) {
                return false;
            }
            values.add(value.getAsInt());
        }
        if (values.size() < count || tokens.skip(at, "}|") < end) {
            return false;
        }
        strayNumber |= bareListEnded;
        bare.addAll(values);
        return true;
    }

    /** A remark supplies nothing, but "item 3 should be 2" takes back what came before. */
    private int readRemark(int start, int end) {
        bareListEnded = !bare.isEmpty();
        boolean numbered = tokens.isWhole(start) && tokens.isMark(start + 1, ":");
        int item = numbered ? finder.itemNumbered(start) : -1;
        // A number that opens the line is an item's, or a point's in a legend.
        int from = tokens.isWhole(start) && tokens.isWord(tokens.skipAllMarks(start + 1)) ? start + 1 : start;
        StringBuilder ownWords = new StringBuilder();
        for (int at = numbered ? start + 1 : start; at < end; at++) {
            int token = at;
            boolean explained = at < from;
            Echo echo = items.echoAt(tokens, at);
            int numberAt = finder.afterItemWord(at);
            if (echo != null) {
                item = echo.items().get(0);
                at = echo.end() - 1;
                explained = true;
            } else if (numberAt > at && tokens.isWhole(numberAt)) {
                item = finder.itemNumbered(numberAt);
                at = numberAt;
                explained = true;
            } else if (item < 0 && at <= start + 1 && RatingCheck.SECOND_THOUGHTS.contains(tokens.text(at))) {
                item = named.isEmpty() ? bare.size() - 1 : lastRated;
            } else if (tokens.terms(at, at + 3).equals(scaleInWords)) {
                at += 2;
            } else if (finder.isRating(at) && labels.value(tokens.text(at)).isPresent()) {
                requireAgreement(item, labels.value(tokens.text(at)).getAsInt());
                explained |= item >= 0 && (named.containsKey(item) || item < bare.size());
                item = -1;
            }
            ownWords.append(explained ? "" : tokens.joined(token, at + 1));
        }
        remarks.add(ownWords.toString(), named.isEmpty() && bare.isEmpty());
        return end;
    }

    private void requireAgreement(int item, int value) {
        boolean inBareList = item >= 0 && item < bare.size() && named.isEmpty();
        int earlier = inBareList ? bare.get(item) : named.getOrDefault(item, value);
        if (earlier != value) {
            throw Doubt.about(item, "has two different ratings");
        }
    }

    private List<Integer> bareSheet() {
        if (bare.isEmpty()) {
            throw new Doubt(NO_RATINGS);
        }
        if (bare.size() != items.size() || strayNumber) {
            throw new Doubt("the unnumbered ratings do not match the items one to one");
        }
        boolean countsUp = IntStream.range(0, bare.size()).allMatch(i -> bare.get(i) == bare.get(0) + i);
        boolean wholeScale = bare.size() == labels.max() - labels.min() + 1;
        if (bare.size() > 1 && countsUp && (bare.get(0) == 1 || wholeScale)) {
            throw new Doubt("the numbers may be those of the items or of the scale");
        }
        return List.copyOf(bare);
    }
}
