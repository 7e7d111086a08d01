package org.affectlab.cli.model.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names the build of a {@code llama-server} well enough to get the same one again. */
final class ServerBuild {
    private static final Pattern PACKAGE_RECORD = Pattern.compile("llama\\.cpp-(\\d.*)\\.json");

    private ServerBuild() {}

    /** conda-forge's builds do not know their number, and say that it is 1, so their package is named as well. */
    static String of(Path program, String reported) throws IOException {
        Path records = program.toRealPath().resolveSibling("../conda-meta");
        if (!Files.isDirectory(records)) {
            return reported;
        }
        try (Stream<Path> files = Files.list(records)) {
            return files.map(file -> PACKAGE_RECORD.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .map(record -> record.group(1) + " (conda package; the program says " + reported + ")")
                    .findFirst()
                    .orElse(reported);
        }
    }
}
