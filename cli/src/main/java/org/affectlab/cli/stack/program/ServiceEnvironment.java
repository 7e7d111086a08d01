package org.affectlab.cli.stack.program;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.affectlab.cli.files.Folders;
import org.affectlab.cli.shell.Variables;
import org.affectlab.cli.stack.home.Home;
import org.affectlab.cli.stack.home.Part;
import org.affectlab.cli.stack.home.Ports;
import org.affectlab.contracts.json.Sha256;
import org.affectlab.contracts.local.ModelRequest;

/**
 * The variables that the services get. Settings come from the shell that started the stack. Providers' variables come
 * from later shells too, which can add or change one but never take it away.
 */
public final class ServiceEnvironment {
    public static final String PROVIDERS_FILE = "AFFECTLAB_PROVIDERS_FILE";
    static final Set<String> USERS_TOKENS = Set.of("AFFECTLAB_OPERATOR_TOKENS", "AFFECTLAB_READER_TOKENS");
    private static final String NOT_FOR_THE_STACK = "AFFECTLAB_(SKIP_BUILD|TOKEN|TEMPORAL_.*)";

    private final Home home;
    private final Map<String, String> settings;
    private final Map<String, String> providerVariables = new TreeMap<>();

    public ServiceEnvironment(Home home, Ports ports, String databasePassword, Variables shell) {
        this.home = home;
        settings = shell.named(name -> name.startsWith("AFFECTLAB_") && !name.matches(NOT_FOR_THE_STACK));
        if (USERS_TOKENS.stream().anyMatch(settings::containsKey)) {
            // Otherwise the inner services would be a way around the front door. Derived, it is the same at every
            // start.
            settings.putIfAbsent("AFFECTLAB_SERVICE_TOKEN", derived("service token", databasePassword));
        }
        settings.put(PROVIDERS_FILE, providersFile(home, shell).toString());
        settings.put("AFFECTLAB_HOME", home.root().toString());
        settings.put("AFFECTLAB_PORT", String.valueOf(ports.frontDoor()));
        settings.put(
                "AFFECTLAB_DATABASE_URL", "jdbc:postgresql://" + ports.address(Part.POSTGRES) + "/" + Postgres.NAME);
        settings.put("AFFECTLAB_DATABASE_USER", Postgres.NAME);
        settings.put("AFFECTLAB_DATABASE_PASSWORD", databasePassword);
        settings.put("KAFKA_BOOTSTRAP_SERVERS", ports.address(Part.KAFKA));
        settings.put("AFFECTLAB_TEMPORAL_ADDRESS", ports.address(Part.TEMPORAL));
        for (Part peer : List.of(Part.PROMPT_SERVICE, Part.INFERENCE_GATEWAY, Part.ANALYSIS_SERVICE)) {
            settings.put("AFFECTLAB_" + peer.name() + "_URL", ports.url(peer));
        }
        settings.put(ModelRequest.ADDRESS_VARIABLE, "http://" + Ports.LOOPBACK + ":" + ports.modelHost());
        settings.put(ModelRequest.TOKEN_VARIABLE, derived("launcher token", databasePassword));
        absorb(shell);
    }

    private static String derived(String purpose, String databasePassword) {
        return Sha256.hex((purpose + " " + databasePassword).getBytes(StandardCharsets.UTF_8));
    }

    public String launcherToken() {
        return Objects.requireNonNull(settings.get(ModelRequest.TOKEN_VARIABLE));
    }

    public static Path providersFile(Home home, Variables shell) {
        return shell.path(PROVIDERS_FILE).orElseGet(() -> home.root().resolve("providers.yaml"));
    }

    /** The shell, with the settings of the home's last stack in place of its own. */
    public static Variables asPublished(Home home, Variables shell) {
        Map<String, String> all = new TreeMap<>(shell.all());
        Folders.readOrEmpty(home.run("services.env"))
                .lines()
                .map(line -> line.split("=", 2))
                .filter(setting -> setting.length == 2)
                .forEach(setting -> all.put(setting[0], setting[1]));
        return new Variables(all);
    }

    /** Takes in a shell's provider variables, and returns the names of those that are new or changed. */
    public List<String> absorb(Variables shell) {
        List<String> changed = new ArrayList<>();
        shell.get(PROVIDERS_FILE).ifPresent(file -> {
            if (!file.equals(settings.put(PROVIDERS_FILE, file))) {
                changed.add(PROVIDERS_FILE);
            }
        });
        Predicate<String> forProviders =
                ProviderVariables.of(Path.of(Objects.requireNonNull(settings.get(PROVIDERS_FILE))));
        Map<String, String> offered = new Variables(settings).named(forProviders);
        settings.keySet().removeAll(offered.keySet());
        offered.putAll(shell.named(forProviders));
        offered.forEach((name, value) -> {
            if (!value.equals(providerVariables.put(name, value))) {
                changed.add(name);
            }
        });
        return changed;
    }

    Map<String, String> shared() {
        return Map.copyOf(settings);
    }

    Map<String, String> providerVariables() {
        return Map.copyOf(providerVariables);
    }

    List<String> javaOptions() {
        return Stream.of(settings.getOrDefault("AFFECTLAB_JAVA_OPTIONS", "").split("\\s+"))
                .filter(option -> !option.isEmpty())
                .toList();
    }

    /** Writes down all but the providers' variables, for whoever starts a replica or opens the database. */
    public void publish() throws IOException {
        String lines = settings.entrySet().stream()
                .filter(setting -> !setting.getValue().contains("\n"))
                .map(setting -> setting.getKey() + "=" + setting.getValue() + "\n")
                .collect(Collectors.joining());
        if (!lines.equals(Folders.readOrEmpty(home.run("services.env")))) {
            Folders.writePrivate(home.run("services.env"), lines);
        }
    }
}
