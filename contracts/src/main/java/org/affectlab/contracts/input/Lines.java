package org.affectlab.contracts.input;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the line of a mistake by its path, such as {@code study.stages[1].answer.max}. */
public final class Lines {
    private static final Pattern INDEX = Pattern.compile("\\[([0-9]{1,9})]");
    private static final Pattern END_OF_NAME = Pattern.compile("[.\\[]|\\z");
    private static final int MOST_PARTS_OF_A_NAME = 50;

    /** How far a path could be followed: {@code rest} is the part that the file does not have. */
    private record Reached(Place place, String rest) {}

    private final Place top;
    /** Kept, since a large mapping may have a mistake in every field. */
    private final IdentityHashMap<Place, Map<String, Place>> foldedFields = new IdentityHashMap<>();

    Lines(Place top) {
        this.top = top;
    }

    /** A field that is absent takes the line of its nearest parent, and has none if that is the whole file. */
    public Mistake locate(Mistake mistake) {
        Reached reached = inFields(top, mistake.field());
        if (reached == null) {
            return mistake.onLine(null);
        }
        // Some mistakes name a list and one of its values.
        Place place = reached.place().elements().stream()
                .filter(element -> element.text() != null && element.text().equals(mistake.value()))
                .findFirst()
                .orElse(reached.place());
        return mistake.onLine(place.line(), place.column());
    }

    private Reached follow(Place place, String path) {
        Matcher index = INDEX.matcher(path);
        if (index.lookingAt()) {
            int at = Integer.parseInt(index.group(1));
            String rest = path.substring(index.end());
            if (at < place.elements().size()) {
                return follow(place.elements().get(at), rest);
            }
            // A list of one may be written without brackets.
            return at == 0 && !place.fields().isEmpty() ? followFields(place, rest) : new Reached(place, path);
        }
        return followFields(place, path);
    }

    private Reached followFields(Place place, String path) {
        Reached inside = path.startsWith(".") ? inFields(place, path.substring(1)) : null;
        return inside == null ? new Reached(place, path) : inside;
    }

    /** A name may hold dots and brackets, so each is tried as its end, and the reading that gets furthest wins. */
    private @Nullable Reached inFields(Place mapping, String path) {
        Reached furthest = null;
        Matcher end = END_OF_NAME.matcher(path);
        for (int parts = 0; parts < MOST_PARTS_OF_A_NAME && end.find(); parts++) {
            Place field = field(mapping, path.substring(0, end.start()));
            Reached reached = field == null ? null : follow(field, path.substring(end.start()));
            if (reached != null
                    && (furthest == null
                            || reached.rest().length() < furthest.rest().length())) {
                furthest = reached;
            }
        }
        return furthest;
    }

    private @Nullable Place field(Place mapping, String name) {
        Place exact = mapping.fields().get(name);
        return exact != null
                ? exact
                : foldedFields.computeIfAbsent(mapping, Lines::fold).get(Names.fold(name));
    }

    private static Map<String, Place> fold(Place mapping) {
        Map<String, Place> folded = new HashMap<>();
        mapping.fields().forEach((name, field) -> folded.put(Names.fold(name), field));
        return folded;
    }
}
