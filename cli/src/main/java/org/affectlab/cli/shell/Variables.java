package org.affectlab.cli.shell;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.contracts.input.BadInput;

/** A shell's environment. An empty variable counts as unset. */
public record Variables(Map<String, String> all) {
    public Variables {
        all = all.entrySet().stream()
                .filter(variable -> !variable.getValue().isBlank())
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public Optional<String> get(String name) {
        return Optional.ofNullable(all.get(name));
    }

    public Map<String, String> named(Predicate<String> wanted) {
        Map<String, String> chosen = new TreeMap<>(all);
        chosen.keySet().removeIf(wanted.negate());
        return chosen;
    }

    public Variables with(String name, String value) {
        Map<String, String> changed = new HashMap<>(all);
        changed.put(name, value);
        return new Variables(changed);
    }

    public Variables withAbsolute(List<String> paths) {
        Map<String, String> changed = new HashMap<>(all);
        paths.forEach(name -> path(name).ifPresent(path -> changed.put(name, path.toString())));
        return new Variables(changed);
    }

    public Path userHome() {
        return Path.of(get("HOME").orElseGet(() -> System.getProperty("user.home")));
    }

    /** An absolute path. A leading {@code ~/} is expanded, since shells leave it alone inside quotes. */
    public Optional<Path> path(String name) {
        return get(name)
                .map(typed -> typed.startsWith("~/") ? userHome().resolve(typed.substring(2)) : Path.of(typed))
                .map(Path::toAbsolutePath);
    }

    /** An http or https address, without a slash at its end. */
    public Optional<String> address(String name) {
        return get(name).map(String::strip).map(typed -> {
            if (!typed.matches("(?i)https?://[\\w.:\\[\\]-]+(/[\\w./~%-]*)?")) {
                throw new BadInput(name, "must be an address such as https://lab.example.org or http://127.0.0.1:8080");
            }
            return typed.replaceAll("/+$", "");
        });
    }

    public Optional<Path> onPath(String program) {
        return Stream.of(get("PATH").orElse("").split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder, program).toAbsolutePath())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    /** Names only, since the values include keys. */
    @Override
    public String toString() {
        return all.keySet().toString();
    }
}
