package org.affectlab.prompt.study.reliability;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Fields;
import org.affectlab.prompt.instrument.Instrument;
import org.affectlab.prompt.instrument.Options;
import org.affectlab.prompt.material.Draft;
import org.affectlab.prompt.material.Kind;
import org.affectlab.prompt.material.Material;
import org.jspecify.annotations.Nullable;

/** One instrument's items in several languages and wordings. Item 1 is the same item in each. */
public record Wordings(
        Map<String, Language> languages,
        @Nullable String citation,
        @Nullable String caveat) implements Material {
    public static final Kind<Wordings> KIND = new Kind<>("wordings", Wordings.class, Map.of());
    /** The field that marks a file of wordings. */
    public static final String FIELD = "itemWordings";

    private static final String EQUALS = "=";

    /**
     * The words of one language.
     *
     * @param denotes stands between a label and its anchor
     * @param anchors one for each point of the scale, lowest first; empty for a point without a name
     */
    public record Language(
            @Nullable String system, String denotes, List<String> anchors, Map<String, List<String>> wordings) {
        String legend(Options options) {
            return String.join(", ", options.legend(anchors, (label, anchor) -> label + " " + denotes + " " + anchor));
        }

        /** The first wording. */
        public List<String> original() {
            return wordings.values().iterator().next();
        }
    }

    /** The instrument's own items, taken to be English; absent if only its key is known. */
    static Optional<Wordings> of(Instrument instrument) {
        if (instrument.wording() == null) {
            return Optional.empty();
        }
        Language own = new Language(
                null,
                EQUALS,
                instrument.responses() == null
                        ? Collections.nCopies(
                                instrument.key().max() - instrument.key().min() + 1, "")
                        : instrument.responses().anchors(),
                Map.of("v1", instrument.wording().items()));
        return Optional.of(new Wordings(Map.of("En", own), instrument.citation(), instrument.caveat()));
    }

    /** Reads a wordings file. It takes the name of its instrument, whose default it then is, unless another is given. */
    public static Draft read(Fields file, Optional<String> name, String fallbackName) {
        Fields section = file.section(FIELD);
        Map<String, Language> languages = new LinkedHashMap<>();
        for (String code : Entries.names(file, FIELD, section)) {
            Fields language = section.section(code);
            Fields lists = language.section("wordings");
            Map<String, List<String>> wordings = new LinkedHashMap<>();
            Entries.names(language, "wordings", lists)
                    .forEach(wording -> wordings.put(wording, Entries.lines(lists, wording, false)));
            languages.put(
                    code,
                    new Language(
                            language.text("system").orElse(null),
                            language.text("denotes", EQUALS),
                            Entries.lines(language, "anchors", true),
                            wordings));
        }
        String instrument = file.text("instrument", fallbackName);
        Wordings wordings = new Wordings(
                languages,
                file.text("citation").orElse(null),
                file.text("caveat").orElse(null));
        file.check();
        Language first = languages.values().iterator().next();
        wordings.misfit(first.original().size(), first.anchors().size()).ifPresent(misfit -> {
            throw new BadInput(FIELD, misfit);
        });
        return KIND.draft(name.orElse(instrument), wordings);
    }

    /** What keeps these wordings from having so many items and scale points. */
    public Optional<String> misfit(int items, int points) {
        for (Map.Entry<String, Language> language : languages.entrySet()) {
            int anchors = language.getValue().anchors().size();
            if (anchors != points) {
                return Optional.of(
                        "has " + anchors + " anchors in " + language.getKey() + " where " + points + " are needed");
            }
            for (Map.Entry<String, List<String>> wording :
                    language.getValue().wordings().entrySet()) {
                if (wording.getValue().size() != items) {
                    return Optional.of("has " + wording.getValue().size() + " items in " + language.getKey() + " "
                            + wording.getKey() + " where " + items + " are needed");
                }
            }
        }
        return Optional.empty();
    }

    public Language in(String language) {
        return Objects.requireNonNull(languages.get(language), language);
    }

    @Override
    public String summary() {
        return languages.values().stream()
                        .mapToInt(language -> language.wordings().size())
                        .sum() + " wordings in " + String.join(", ", languages.keySet());
    }
}
