package org.affectlab.workflows.bundle;

import jakarta.inject.Singleton;
import java.io.InputStream;
import java.time.Instant;
import org.affectlab.contracts.bundle.CarriedScope;
import org.affectlab.kit.api.BundledTrialsApi;
import org.affectlab.kit.api.CarriedMaterialsApi;
import org.affectlab.kit.api.CarriedRepliesApi;
import org.affectlab.kit.http.Peers;
import org.affectlab.kit.http.Streams;
import org.jspecify.annotations.Nullable;

/** The routes by which the services give and take their files of a bundle. The caller closes what it gets. */
@Singleton
final class Holders {
    private final CarriedMaterialsApi prompts = Peers.PROMPTS.slow(CarriedMaterialsApi.class);
    private final BundledTrialsApi analysis = Peers.ANALYSIS.slow(BundledTrialsApi.class);
    private final CarriedRepliesApi gateway = Peers.GATEWAY.slow(CarriedRepliesApi.class);

    InputStream trials(String id, boolean itemText) {
        return Streams.body(analysis.trials(id, itemText));
    }

    InputStream report(String id, String format, boolean itemText) {
        return Streams.body(analysis.report(id, format, itemText));
    }

    InputStream replies(String id) {
        return Streams.body(prompts.replies(id));
    }

    InputStream material(String scope, String hash) {
        return Streams.body(prompts.content(scope, hash));
    }

    InputStream parts(String scope, String hash) {
        return Streams.body(prompts.parts(scope, hash));
    }

    @Nullable
    Instant oldReaderUntil(String scope) {
        return prompts.oldReaderUntil(scope).stream().findFirst().orElse(null);
    }

    void openScope(String id, CarriedScope scope) {
        prompts.open(id, scope);
    }

    void putMaterial(String scope, String hash, byte[] content) {
        prompts.putContent(scope, hash, content);
    }

    BundleZip.Batches partsTo(String scope, String hash) {
        return (line, lines) -> prompts.putParts(scope, hash, Math.toIntExact(line), lines);
    }

    BundleZip.Batches trialsTo(String id) {
        return (line, lines) -> analysis.save(id, line, lines);
    }

    BundleZip.Batches repliesTo(String id, String scope) {
        return (line, lines) -> gateway.enter(id, scope, line, lines);
    }
}
