package org.affectlab.prompt.study.reliability;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.input.Names;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.prompt.instrument.Instrument;
import org.affectlab.prompt.instrument.Questionnaire;
import org.affectlab.prompt.instrument.ScoringKey;
import org.affectlab.prompt.material.Materials;
import org.affectlab.prompt.material.Versioned;

/** An instrument with its wordings, as the settings {@code instrument} and {@code wordingsFrom} name them. */
public record Stimuli(Versioned<Instrument> instrument, Wordings wordings, List<MaterialInfo> materials) {
    public static final String INSTRUMENT = "instrument";
    public static final String WORDINGS_FROM = "wordingsFrom";

    /** Empty, with a mistake noted, if either is missing or they do not fit together. */
    public static Optional<Stimuli> read(Fields settings, Materials materials) {
        Optional<Stimuli> found = readItems(settings, materials);
        if (found.filter(Stimuli::lacksAnchors).isPresent()) {
            settings.reject(
                    INSTRUMENT,
                    found.get().instrument().content().name(),
                    "has no anchors apart from its instruction; import wordings with anchors, and name them in "
                            + WORDINGS_FROM,
                    null);
            return Optional.empty();
        }
        return found;
    }

    private boolean lacksAnchors() {
        return instrument.content().responses() == null
                && wordings.languages().values().stream()
                        .flatMap(language -> language.anchors().stream())
                        .allMatch(String::isEmpty);
    }

    /** The same for a study that shows no scale, and so needs no anchors. */
    public static Optional<Stimuli> readItems(Fields settings, Materials materials) {
        Optional<String> named = settings.about(
                        "A material of item wordings. `instrument` forces the instrument's own items, taken to be"
                                + " English.")
                .byDefault("the one named like the instrument, or else its own items")
                .text(WORDINGS_FROM);
        Optional<Versioned<Instrument>> found = materials.readOrDefault(
                settings.about("Any [instrument](instruments.md) whose items share one set of anchors."),
                INSTRUMENT,
                "FFI-short",
                Instrument.KIND);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Versioned<Instrument> instrument = found.get();
        String name = instrument.info().name();
        if (named.map(reference -> Names.fold(reference).equals(INSTRUMENT))
                .orElseGet(() -> materials.find(Wordings.KIND, name).isEmpty())) {
            settings.pin(WORDINGS_FROM, INSTRUMENT);
            return own(instrument, settings);
        }
        return materials.read(settings, WORDINGS_FROM, name, Wordings.KIND).flatMap(wordings -> {
            ScoringKey key = instrument.content().key();
            Optional<String> misfit = wordings.content().misfit(key.items(), key.max() - key.min() + 1);
            misfit.ifPresent(
                    why -> settings.reject(WORDINGS_FROM, wordings.info().name(), why + " for " + name, null));
            return misfit.isPresent()
                    ? Optional.empty()
                    : Optional.of(
                            new Stimuli(instrument, wordings.content(), List.of(instrument.info(), wordings.info())));
        });
    }

    private static Optional<Stimuli> own(Versioned<Instrument> versioned, Fields settings) {
        Instrument instrument = versioned.content();
        Questionnaire.requireWording(instrument, settings, INSTRUMENT);
        return Wordings.of(instrument).map(wordings -> new Stimuli(versioned, wordings, List.of(versioned.info())));
    }

    /** For settings that cannot be read further: every mistake so far, less the complaints about fields that were not reached. */
    public static BadInput mistakesAbout(Fields settings, String... fields) {
        return new BadInput(settings.mistakes().stream()
                .filter(mistake ->
                        Stream.of(fields).anyMatch(field -> mistake.field().endsWith("." + field)))
                .toList());
    }
}
