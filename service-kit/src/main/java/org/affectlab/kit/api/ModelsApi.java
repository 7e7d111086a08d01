package org.affectlab.kit.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.affectlab.contracts.catalogue.ModelInfo;

/** The gateway's list of hosted models. */
@Path("/internal/models")
public interface ModelsApi {
    @GET
    List<ModelInfo> models();
}
