package org.affectlab.contracts.campaign;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.input.Lines;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.contracts.input.Shape;
import org.affectlab.contracts.input.Yaml;

/** Reads the top level of a campaign file. The prompt service checks the study, and the gateway the models. */
public final class CampaignFiles {
    private static final String FILE = "campaign file";
    private static final int MOST_MODELS = 100;
    private static final int MOST_IN_FLIGHT = 1024;
    private static final int MOST_DIRECT = 100_000;
    private static final Pattern NAME = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1,200}");
    private static final Pattern MODEL = Pattern.compile("[^/\\s\\p{Cc}\\p{Cs}]{1,60}/[^\\p{Cc}\\p{Cs}]{1,200}");

    /** The hosted model that messages, the README and the examples name. It must take a temperature as it comes. */
    public static final String EXAMPLE_MODEL = "openai/gpt-5.4-mini";

    private static final Shape MODEL_SHAPE =
            new Shape.Text(List.of("sim/humanlike", "sim/flat", "sim/quirky", EXAMPLE_MODEL), "^[^/]+/.+$");

    /** {@code file} holds whatever could be read, so that the other services can add their own findings. */
    public record Reading(CampaignFile file, List<Mistake> mistakes) {}

    private CampaignFiles() {}

    /** {@code modelsInstead}, unless empty, takes the place of the file's models. */
    public static Reading read(byte[] content, List<String> modelsInstead) {
        return read(Fields.of("", Yaml.read(FILE, content)), modelsInstead);
    }

    /** Puts the mistakes in the order of the file, each with its line and column unless it is about a model that was named outside the file. */
    public static BadInput withLines(BadInput found, byte[] content, List<String> modelsInstead) {
        Lines lines;
        try {
            lines = Yaml.lines(FILE, content);
        } catch (BadInput unparsed) {
            return found;
        }
        return new BadInput(found.mistakes().stream()
                .map(mistake ->
                        !modelsInstead.isEmpty() && mistake.field().equals("models") ? mistake : lines.locate(mistake))
                .sorted(Comparator.comparing(Mistake::line, Comparator.nullsLast(Integer::compare))
                        .thenComparing(Mistake::column, Comparator.nullsLast(Integer::compare)))
                .toList());
    }

    public static Reading read(Fields fields, List<String> modelsInstead) {
        fields.about("The `kind` of experiment, and its settings.")
                .shaped(Shape.mappingOf(Shape.ANYTHING))
                .require("study", "{kind: emotion-appraisal}");
        JsonNode study = Objects.requireNonNullElse(fields.raw("study"), JsonNodeFactory.instance.missingNode());
        String name = name(fields);
        long seed = fields.about("Fixes item orders and samples. The same file, seed and [materials](materials.md) send"
                        + " the same prompts.")
                .byDefault("1")
                .whole("seed", 0, Long.MAX_VALUE)
                .orElse(1L);
        List<String> models = models(fields, modelsInstead);
        CampaignFile file = new CampaignFile(
                name,
                seed,
                models,
                fields.about("A ceiling on calls in flight, per model.")
                        .byDefault("the provider's")
                        .whole("concurrency", 1, MOST_IN_FLIGHT)
                        .map(Long::intValue)
                        .orElse(null),
                Sampling.read(fields.about(
                                "Sent with every call; what is not given is not sent. A setting that a model does not"
                                        + " accept is an error, never dropped.")
                        .section("sampling")),
                budget(
                        fields.about("Hard caps. Reaching one [pauses the campaign](limits-and-crashes.md).")
                                .section("budget"),
                        models.size()),
                fields.about("The id of an earlier campaign whose replies this one inherits for free.")
                        .text("reuse")
                        .orElse(null),
                study,
                fields.about("`batch` sends calls through the vendors' [batch APIs](batches.md), at half price.")
                        .byDefault("`direct`")
                        .choice("delivery", List.of("direct", CampaignFile.BATCH))
                        .filter(CampaignFile.BATCH::equals)
                        .orElse(null),
                fields.about("With batches, a wave of at most this many calls goes directly, at full price.")
                        .byDefault("0")
                        .whole("directRemainder", 0, MOST_DIRECT)
                        .map(Long::intValue)
                        .orElse(null));
        if (file.directRemainder() != null && !file.inBatches()) {
            fields.reject("directRemainder", null, "has no use without `delivery: batch`", null);
        }
        return new Reading(file, fields.mistakes());
    }

    private static Budget budget(Fields section, int models) {
        Budget stated = Budget.read(section);
        boolean perModel = section.about("Multiplies the caps by the number of `models`, which then share them.")
                .flag("perModel", false);
        return perModel ? stated.times(models) : stated;
    }

    private static String name(Fields fields) {
        String name = fields.about("Shown in lists and reports.")
                .text("name", "untitled")
                .strip();
        if (!NAME.matcher(name).matches()) {
            fields.reject("name", name, "must be one line of at most 200 characters", null);
        }
        return name;
    }

    private static List<String> models(Fields fields, List<String> instead) {
        List<String> listed = fields.about(
                        "Each as `provider/model`; everything after the first slash is the model. See"
                                + " [providers](providers.md). The `sim/` models need no key. Required, unless `--model`"
                                + " replaces them.")
                .shaped(Shape.oneOrMore(MODEL_SHAPE))
                .texts("models", List.of());
        List<String> models =
                instead.isEmpty() ? listed : instead.stream().distinct().toList();
        if (models.isEmpty()) {
            fields.reject("models", null, "must name a model, for example [sim/humanlike]", null);
        }
        if (models.size() > MOST_MODELS) {
            fields.reject("models", null, "lists " + models.size() + " models; the limit is " + MOST_MODELS, null);
            return List.of();
        }
        List<String> valid = new ArrayList<>();
        for (String model : models) {
            if (MODEL.matcher(model).matches()) {
                valid.add(model);
            } else {
                fields.reject("models", model, "must be provider/model, for example " + EXAMPLE_MODEL, null);
            }
        }
        return valid;
    }
}
