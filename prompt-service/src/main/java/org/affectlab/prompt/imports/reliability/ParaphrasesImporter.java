package org.affectlab.prompt.imports.reliability;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Fields;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.trial.TrialStatus;
import org.affectlab.prompt.imports.Importer;
import org.affectlab.prompt.imports.Upload;
import org.affectlab.prompt.material.Draft;
import org.affectlab.prompt.material.Materials;
import org.affectlab.prompt.study.reliability.Factors;
import org.affectlab.prompt.study.reliability.ParaphraseStudy;
import org.affectlab.prompt.study.reliability.Stimuli;
import org.affectlab.prompt.study.reliability.Wordings;
import org.affectlab.prompt.table.UserFile;
import org.apache.commons.io.IOUtils;

/** The exported trials of a paraphrase campaign. The material has the wordings that it began with, and the new ones. */
public final class ParaphrasesImporter implements Importer<List<Draft>> {
    private static final Pattern KEY =
            Pattern.compile("\"key\"\\s*:\\s*\"" + ParaphraseStudy.ITEM + "=\\d+;" + Factors.LANGUAGE + "=");
    private static final int HEAD = 1024;
    private static final int MOST_TRIALS = 100_000;

    private record Line(
            boolean simulated,
            String model,
            Map<String, String> factors,
            TrialStatus status,
            Map<String, String> categories) {}

    @Override
    public String layout() {
        return "the trials of a paraphrase campaign as JSON Lines";
    }

    @Override
    public boolean recognises(UserFile file) {
        if (file.format() != UserFile.Format.JSON) {
            return false;
        }
        try (Reader text = file.text()) {
            char[] head = new char[HEAD];
            return KEY.matcher(new String(head, 0, IOUtils.read(text, head))).find();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<Draft> read(Upload upload, Materials materials) {
        String file = upload.file().name();
        List<Line> lines = lines(upload.file());
        Stimuli source = source(file, lines, materials);
        List<String> models = lines.stream().map(Line::model).distinct().toList();
        Map<String, Wordings.Language> languages =
                new LinkedHashMap<>(source.wordings().languages());
        Map<List<String>, List<Line>> runs = lines.stream()
                .collect(Collectors.groupingBy(
                        line -> List.of(line.model(), line.factors().getOrDefault(Factors.LANGUAGE, "")),
                        LinkedHashMap::new,
                        Collectors.toList()));
        runs.forEach((run, own) -> {
            Wordings.Language language = languages.get(run.get(1));
            if (language == null) {
                throw new BadInput(
                        file,
                        "has the language " + run.get(1) + ", which its wordings lack; export the campaign again");
            }
            Map<String, List<String>> wordings = new LinkedHashMap<>(language.wordings());
            int number = 1;
            for (List<String> items : paraphrases(file, own, language.original().size())) {
                // Earlier paraphrases, and another model's, keep their names.
                while (wordings.putIfAbsent(ParaphraseStudy.PREFIX + number, items) != null) {
                    number++;
                }
            }
            languages.put(
                    run.get(1),
                    new Wordings.Language(language.system(), language.denotes(), language.anchors(), wordings));
        });
        String caveat = (lines.stream().anyMatch(Line::simulated) ? "SIMULATED. " : "")
                + "The wordings p1, p2 and so on are model-written (" + String.join(", then ", models)
                + ") and unvalidated. " + Objects.toString(source.wordings().caveat(), "");
        return List.of(Wordings.KIND.draft(
                upload.materialName(), new Wordings(languages, source.wordings().citation(), caveat.strip())));
    }

    private static List<Line> lines(UserFile file) {
        List<Line> lines = new ArrayList<>();
        try (Reader text = file.text();
                MappingIterator<Line> values = Json.MAPPER
                        .readerFor(Line.class)
                        .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                        .readValues(text)) {
            while (values.hasNextValue()) {
                if (lines.size() == MOST_TRIALS) {
                    throw new BadInput(file.name(), "holds more than the limit of " + MOST_TRIALS + " trials");
                }
                lines.add(values.nextValue());
            }
            return lines;
        } catch (JsonProcessingException e) {
            throw new BadInput(
                    file.name() + ", trial " + (lines.size() + 1),
                    "is cut short, or not as `affectlab export --format jsonl` writes it");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stimuli source(String file, List<Line> lines, Materials materials) {
        List<Map<String, String>> sources = lines.stream()
                .filter(line -> line.status() == TrialStatus.OK)
                .map(line -> Stream.of(Stimuli.INSTRUMENT, Stimuli.WORDINGS_FROM)
                        .collect(Collectors.toMap(
                                field -> field, field -> line.categories().getOrDefault(field, ""))))
                .distinct()
                .toList();
        if (sources.size() != 1) {
            throw new BadInput(
                    file,
                    sources.isEmpty()
                            ? "has no answered trial"
                            : "mixes paraphrases of different wordings; import each campaign by itself");
        }
        Fields settings = Fields.of(file, Json.MAPPER.valueToTree(sources.get(0)));
        Optional<Stimuli> source = Stimuli.readItems(settings, materials);
        settings.check();
        return source.orElseThrow();
    }

    /** One model's wordings in one language. A gap is an error, since the original item in its place would pass for a paraphrase. */
    private static List<List<String>> paraphrases(String file, List<Line> run, int items) {
        Map<String, Map<String, String>> byItem = new HashMap<>();
        run.forEach(line -> byItem.put(line.factors().get(ParaphraseStudy.ITEM), line.categories()));
        List<List<String>> wordings = new ArrayList<>();
        for (int number = 1; ; number++) {
            String category = ParaphraseStudy.PREFIX + number;
            List<String> texts = IntStream.rangeClosed(1, items)
                    .mapToObj(item ->
                            byItem.getOrDefault(String.valueOf(item), Map.of()).getOrDefault(category, ""))
                    .toList();
            List<Integer> gaps = IntStream.rangeClosed(1, items)
                    .filter(item -> texts.get(item - 1).isBlank())
                    .boxed()
                    .toList();
            if (gaps.size() == items && number > 1) {
                return wordings;
            }
            if (!gaps.isEmpty()) {
                throw new BadInput(
                        file,
                        "has no paraphrase by " + run.get(0).model() + " in "
                                + run.get(0).factors().get(Factors.LANGUAGE) + " of the items " + gaps
                                + "; run the campaign again with `reuse` and more `reasks`");
            }
            wordings.add(texts);
        }
    }
}
