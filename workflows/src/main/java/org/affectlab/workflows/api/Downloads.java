package org.affectlab.workflows.api;

import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.affectlab.kit.http.Streams;

final class Downloads {
    private Downloads() {}

    /** Streams another service's file to the client. */
    static Response relay(Response source) {
        StreamingOutput body = out -> {
            try (InputStream in = Streams.body(source)) {
                in.transferTo(out);
            }
        };
        Response.ResponseBuilder response = Response.ok(body).header("X-Content-Type-Options", "nosniff");
        for (String header : List.of("Content-Type", "Content-Disposition")) {
            Optional.ofNullable(source.getHeaderString(header)).ifPresent(value -> response.header(header, value));
        }
        return response.build();
    }
}
