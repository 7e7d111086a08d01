package org.affectlab.contracts.local;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * {@code OWNER/REPO[:QUANT]}. Its parts are safe in a URL and as a file's name.
 *
 * @param repository with its owner
 */
public record HubName(String repository, @Nullable String quantisation) {
    private static final Pattern WRITTEN =
            Pattern.compile("(?!.*(?:\\.\\.|--))(\\w[\\w.-]{0,95}/\\w[\\w.-]{0,95})(?::(\\w[\\w.-]{0,127}))?");

    public static Optional<HubName> parse(String name) {
        Matcher parts = WRITTEN.matcher(name);
        return parts.matches() ? Optional.of(new HubName(parts.group(1), parts.group(2))) : Optional.empty();
    }
}
