package org.affectlab.gateway.provider.config;

import org.affectlab.gateway.provider.QuotaSettings;

/**
 * One model at one provider, ready to be called.
 *
 * @param model its name at the provider
 * @param baseUrl from the environment or the settings; it has no credentials and no trailing slash
 * @param needsKey false where a call may go out without one
 */
public record Target(
        String provider, String model, String baseUrl, boolean needsKey, QuotaSettings quota, Settings settings) {
    /** The name as a campaign writes it. */
    public String name() {
        return provider + "/" + model;
    }

    public Target at(String otherBaseUrl) {
        return new Target(provider, model, otherBaseUrl, needsKey, quota, settings);
    }
}
