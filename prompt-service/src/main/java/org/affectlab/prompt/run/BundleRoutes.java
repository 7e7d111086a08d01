package org.affectlab.prompt.run;

import com.fasterxml.jackson.databind.MappingIterator;
import jakarta.ws.rs.core.Response;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.affectlab.contracts.bundle.BundleJson;
import org.affectlab.contracts.bundle.CarriedReply;
import org.affectlab.contracts.bundle.CarriedScope;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.transcript.PackedTrial;
import org.affectlab.kit.api.BundledTrialsApi;
import org.affectlab.kit.api.CarriedMaterialsApi;
import org.affectlab.kit.http.HttpProblem;
import org.affectlab.kit.http.Peers;
import org.affectlab.kit.http.Streams;
import org.affectlab.prompt.material.store.CarriedStore;
import org.eclipse.microprofile.health.Readiness;

/** This service's files of a bundle: the materials, and the replies with the calls that they answer. */
public class BundleRoutes implements CarriedMaterialsApi {
    private final Assignments assignments;
    private final CarriedStore carried;
    private final Caller gateway;
    private final BundledTrialsApi analysis = Peers.ANALYSIS.slow(BundledTrialsApi.class);

    BundleRoutes(Assignments assignments, CarriedStore carried, @Readiness KafkaCaller gateway) {
        this.assignments = assignments;
        this.carried = carried;
        this.gateway = gateway;
    }

    @Override
    public void open(String id, CarriedScope scope) {
        carried.open(id, scope);
    }

    @Override
    public void erase(String id) {
        carried.erase(id);
    }

    @Override
    public Response replies(String id) {
        Assignment assignment = assignments.asDesignedToday(id).orElse(null);
        if (assignment == null) {
            // No campaign of this release would ask for them. The transcripts still hold every reply.
            return Streams.of(out -> {});
        }
        return Streams.of(out -> {
            OutputStream buffered = new BufferedOutputStream(out);
            try (InputStream lines = Streams.body(analysis.trials(id, true));
                    MappingIterator<PackedTrial> trials =
                            Json.MAPPER.readerFor(PackedTrial.class).readValues(lines)) {
                CampaignReplies.find(assignment, trials, gateway, reply -> write(buffered, reply));
            }
            buffered.flush();
        });
    }

    /** One moment, or none. */
    @Override
    public List<Instant> oldReaderUntil(String scope) {
        return carried.oldReaderUntil(scope).stream().toList();
    }

    @Override
    public Response content(String scope, String hash) {
        byte[] content = carried.piece(scope, hash, CarriedStore.CONTENT)
                .orElseThrow(() -> new HttpProblem(404, "This home does not have the material " + hash + "."));
        return Streams.of(out -> out.write(content));
    }

    @Override
    public int putContent(String scope, String hash, byte[] content) {
        carried.put(scope, hash, CarriedStore.CONTENT, List.of(content));
        return 1;
    }

    /** A line for each part, in Base64. */
    @Override
    public Response parts(String scope, String hash) {
        return Streams.of(out -> {
            Optional<byte[]> part = carried.piece(scope, hash, 0);
            for (int next = 1; part.isPresent(); next++) {
                BundleJson.writeLine(out, part.get());
                part = carried.piece(scope, hash, next);
            }
        });
    }

    /** Takes some lines of the bundle's file, from number {@code line} on, and returns how many. */
    @Override
    public int putParts(String scope, String hash, int line, byte[] lines) {
        List<byte[]> parts = BundleJson.lines("the parts of material " + hash, line, lines, byte[].class);
        carried.put(scope, hash, line - 1, parts);
        return parts.size();
    }

    private static void write(OutputStream out, CarriedReply reply) {
        synchronized (out) {
            try {
                BundleJson.writeLine(out, reply);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
