package org.affectlab.cli.model.hub;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.affectlab.cli.files.Folders;
import org.affectlab.cli.shell.Failure;
import org.affectlab.cli.shell.Variables;

/** The variables of Hugging Face's own clients, with their defaults. */
public record HubSettings(Variables shell) {
    public static final String TOKEN = "HF_TOKEN";

    /** Those that name a file or a folder. */
    public static final List<String> PATHS = List.of("HF_HOME", "HF_HUB_CACHE", "HF_TOKEN_PATH");

    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(30);

    String endpoint() {
        return shell.address("HF_ENDPOINT").orElse("https://huggingface.co");
    }

    Path cache() {
        return shell.path("HF_HUB_CACHE").orElseGet(() -> home().resolve("hub"));
    }

    boolean offline() {
        return shell.get("HF_HUB_OFFLINE").orElse("").strip().matches("(?i)1|on|yes|true");
    }

    Duration timeout() {
        return shell.get("HF_HUB_DOWNLOAD_TIMEOUT")
                .filter(seconds -> seconds.matches("[1-9][0-9]{0,4}"))
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                .orElse(USUAL_TIMEOUT);
    }

    Optional<String> token() {
        Path file = shell.path("HF_TOKEN_PATH").orElseGet(() -> home().resolve("token"));
        String token =
                shell.get(TOKEN).orElseGet(() -> Folders.readOrEmpty(file)).strip();
        if (!token.matches("\\p{Graph}*")) {
            // The JDK's own complaint would quote it.
            throw new Failure("The Hugging Face token holds a space or a character that is not ASCII: mend " + TOKEN
                    + " or " + file + ".");
        }
        return Optional.of(token).filter(text -> !text.isEmpty());
    }

    private Path home() {
        return shell.path("HF_HOME")
                .orElseGet(() -> shell.path("XDG_CACHE_HOME")
                        .orElseGet(() -> shell.userHome().resolve(".cache"))
                        .resolve("huggingface"));
    }
}
