package org.affectlab.prompt.reference;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Fills the generated parts of the docs. A settings table opens with a comment that names its subject: {@code campaign},
 * a kind of study or a shared group, and then optionally the path of a section. What has a table of its own is left out
 * of the others.
 */
final class Pages {
    private static final Pattern TABLE =
            Pattern.compile("(?ms)^(<!-- settings: ([\\w-]+)(?: ([\\w.]+))? -->\n).*?^(?=<!-- /settings -->)");
    private static final Pattern STUDIES = Pattern.compile("(?ms)^(<!-- studies -->\n)(.*?)^(?=<!-- /studies -->)");
    private static final Pattern EXAMPLE = Pattern.compile("examples/[\\w-]+\\.yaml");

    private static final Pattern BARE_LINK = Pattern.compile("(?<=]\\()[\\w-]+\\.md");
    private static final Path DOCS = Corpus.CHECKOUT.resolve("docs");

    private final Reference reference;
    private final Map<Path, String> texts = new LinkedHashMap<>();
    private final Map<String, Path> pageBySubjectAndPath = new HashMap<>();

    Pages(Reference reference) {
        this.reference = reference;
        for (Path page : all()) {
            String text = Corpus.text(page);
            TABLE.matcher(text).results().forEach(table -> {
                texts.put(page, text);
                pageBySubjectAndPath.put(key(table.group(2), pathOf(table)), page);
            });
        }
    }

    static List<Path> all() {
        return Stream.of("start", "studies", "reference", "operations")
                .flatMap(group -> Corpus.filesIn(DOCS.resolve(group), ".md").stream())
                .toList();
    }

    /** A description links to a page by its file's name alone. */
    private static String linkedFrom(Path page, String table) {
        return BARE_LINK
                .matcher(table)
                .replaceAll(link -> page.getParent()
                        .relativize(all().stream()
                                .filter(other -> other.endsWith(link.group()))
                                .findFirst()
                                .orElseThrow())
                        .toString());
    }

    List<String> kindsWithoutAPage() {
        return reference.studies().keySet().stream()
                .filter(kind -> !hasTable(kind, ""))
                .toList();
    }

    /** What each page with a generated part should hold. */
    Map<Path, String> filled() {
        Map<Path, String> filled = new LinkedHashMap<>();
        texts.forEach((page, text) -> filled.put(
                page,
                TABLE.matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(
                                found.group(1) + linkedFrom(page, table(found.group(2), pathOf(found)))))));
        Path readme = Corpus.CHECKOUT.resolve("README.md");
        filled.put(
                readme,
                STUDIES.matcher(Corpus.text(readme))
                        .replaceAll(found -> Matcher.quoteReplacement(found.group(1) + studies(found.group(2)))));
        return filled;
    }

    private String table(String subject, String path) {
        List<Setting> settings = settingsOf(subject);
        for (String step : path.isEmpty() ? new String[0] : path.split("\\.")) {
            settings = settings.stream()
                    .filter(setting -> setting.name().equals(step))
                    .flatMap(setting -> setting.fields().stream())
                    .toList();
        }
        if (settings.isEmpty()) {
            throw new IllegalArgumentException(
                    "A page asks for the settings of " + key(subject, path) + "; there are none");
        }
        Map<List<Setting>, String> links = new HashMap<>();
        if (reference.studies().containsKey(subject) && hasTable(CommonSettings.GROUP, "")) {
            addLinks("", reference.common(), links);
        }
        return SettingsTable.of(
                settings, inner -> hasTable(subject, path.isEmpty() ? inner : path + "." + inner), links);
    }

    private void addLinks(String prefix, List<Setting> common, Map<List<Setting>, String> links) {
        Path page = pageBySubjectAndPath.get(CommonSettings.GROUP).getFileName();
        for (Setting setting : common) {
            if (!setting.fields().isEmpty()) {
                links.putIfAbsent(setting.fields(), "[`%s%s`](%s)".formatted(prefix, setting.name(), page));
                addLinks(prefix + setting.name() + ".", setting.fields(), links);
            }
        }
    }

    private List<Setting> settingsOf(String subject) {
        if (subject.equals("campaign")) {
            return reference.campaign();
        }
        List<Setting> own = reference.studies().get(subject);
        return own == null
                ? reference.shared(subject)
                : own.stream().filter(setting -> !inASharedTable(setting)).toList();
    }

    private boolean inASharedTable(Setting setting) {
        String group = setting.group();
        return group != null && hasTable(group, "") && reference.shared(group).contains(setting);
    }

    /** The rows keep the order that they were given; a new study comes last. */
    private String studies(String before) {
        List<String> kinds = new ArrayList<>(reference.studies().keySet());
        kinds.removeAll(kindsWithoutAPage());
        kinds.sort(Comparator.comparingLong(kind -> Integer.toUnsignedLong(before.indexOf("[`" + kind + "`]"))));
        StringBuilder table = new StringBuilder("| `study.kind` | Asks | Try |\n| --- | --- | --- |\n");
        for (String kind : kinds) {
            Path page = pageBySubjectAndPath.get(key(kind, ""));
            table.append("| [`%s`](docs/%s) | %s | `%s` |\n"
                    .formatted(kind, DOCS.relativize(page), Corpus.question(kind), example(kind, texts.get(page))));
        }
        return table.toString();
    }

    /** The first of its kind that the page names. */
    private static String example(String kind, String page) {
        return EXAMPLE.matcher(page)
                .results()
                .map(MatchResult::group)
                .filter(file -> Corpus.read(Corpus.text(Corpus.CHECKOUT.resolve(file)))
                        .at("/study/kind")
                        .asText()
                        .equals(kind))
                .findFirst()
                .orElse(Corpus.starterPath(kind));
    }

    private boolean hasTable(String subject, String path) {
        return pageBySubjectAndPath.containsKey(key(subject, path));
    }

    private static String pathOf(MatchResult table) {
        return table.group(3) == null ? "" : table.group(3);
    }

    private static String key(String subject, String path) {
        return (subject + " " + path).strip();
    }
}
