package org.affectlab.system.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.affectlab.analysis.output.Download;
import org.affectlab.contracts.input.Yaml;
import org.affectlab.system.harness.Command;

/** Shorthand for tests that read reports. */
final class Documents {
    private Documents() {}

    static JsonNode yaml(String text) {
        return Yaml.read("test", text.getBytes(UTF_8));
    }

    static JsonNode studyOf(String example) throws IOException {
        return yaml(Files.readString(Command.CHECKOUT.resolve("examples/" + example)))
                .get("study");
    }

    static Stream<JsonNode> rows(JsonNode report, String table) {
        return report.get("tables")
                .valueStream()
                .filter(own -> own.get("id").asText().equals(table))
                .flatMap(own -> own.get("rows").valueStream());
    }

    static Stream<JsonNode> rows(JsonNode report, String table, String measure) {
        return rows(report, table).filter(row -> row.get("measure").asText().equals(measure));
    }

    static String text(Download download) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        download.body().writeTo(out);
        return out.toString(UTF_8);
    }
}
