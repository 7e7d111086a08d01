package org.affectlab.contracts.local;

import org.jspecify.annotations.Nullable;

/**
 * Asks the launcher for a running model. The gateway asks before every call, which is how the launcher knows that the
 * model is still needed.
 *
 * @param name what follows {@code local/}
 * @param file the operator's GGUF; without one, the name is a {@link HubName}
 * @param contextTokens the most that one conversation may hold, unless the model was trained for fewer
 * @param slots calls at a time
 * @param threads absent to leave the choice to llama.cpp
 */
public record ModelRequest(
        String name,
        @Nullable String file,
        int contextTokens,
        int slots,
        @Nullable Integer threads) {
    public static final String PROVIDER = "local";
    public static final String ADDRESS_VARIABLE = "AFFECTLAB_LAUNCHER_URL";
    public static final String TOKEN_VARIABLE = "AFFECTLAB_LAUNCHER_TOKEN";

    /** The name as a campaign writes it. */
    public String model() {
        return PROVIDER + "/" + name;
    }
}
