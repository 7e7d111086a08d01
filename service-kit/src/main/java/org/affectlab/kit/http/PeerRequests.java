package org.affectlab.kit.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.client.ClientRequestContext;
import jakarta.ws.rs.client.ClientRequestFilter;
import jakarta.ws.rs.core.UriInfo;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Collectors;
import org.affectlab.kit.access.Role;
import org.jboss.resteasy.reactive.client.impl.RestClientRequestContext;

/** Adds the services' token, and hands on the query of a {@link UriInfo} among a route's arguments. */
final class PeerRequests implements ClientRequestFilter {
    private static final String TOKEN =
            System.getenv().getOrDefault(Role.SERVICE.variable(), "").strip();

    @Override
    public void filter(ClientRequestContext request) {
        if (!TOKEN.isEmpty()) {
            request.getHeaders().putSingle("Authorization", "Bearer " + TOKEN);
        }
        if (request.getProperty(RestClientRequestContext.INVOKED_METHOD_PARAMETERS_PROP) instanceof List<?> arguments) {
            arguments.stream()
                    .filter(UriInfo.class::isInstance)
                    .map(UriInfo.class::cast)
                    .map(PeerRequests::query)
                    .filter(query -> !query.isEmpty())
                    .forEach(query -> request.setUri(URI.create(request.getUri() + "?" + query)));
        }
    }

    /** Encoded afresh, since a server accepts more than a URI may hold. */
    private static String query(UriInfo uri) {
        return uri.getQueryParameters().entrySet().stream()
                .flatMap(parameter -> parameter.getValue().stream()
                        .map(value ->
                                URLEncoder.encode(parameter.getKey(), UTF_8) + "=" + URLEncoder.encode(value, UTF_8)))
                .collect(Collectors.joining("&"));
    }
}
