package org.affectlab.kit.http;

import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.InputStream;

/** Bodies that are too large to hold. */
public final class Streams {
    private Streams() {}

    public static Response of(StreamingOutput body) {
        return Response.ok(body, MediaType.APPLICATION_OCTET_STREAM).build();
    }

    /** Of another service's answer. The caller closes it. */
    public static InputStream body(Response answer) {
        return answer.hasEntity() ? answer.readEntity(InputStream.class) : InputStream.nullInputStream();
    }
}
