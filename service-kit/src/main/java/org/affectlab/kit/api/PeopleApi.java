package org.affectlab.kit.api;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.design.ImportedAnswers;

/** The prompt service's reading of a user's own people. */
@Path("/internal/people")
public interface PeopleApi {
    /** The body is the line of a {@code PeopleRequest}, and then the table. */
    @POST
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    ImportedAnswers read(InputStream body);

    @POST
    @Path("map")
    @Produces(MediaType.APPLICATION_JSON)
    JsonNode template(FrozenCampaign campaign);
}
