package org.affectlab.gateway.quote;

import java.util.List;
import org.affectlab.contracts.catalogue.ModelInfo;
import org.affectlab.gateway.provider.ConfiguredEndpoints;
import org.affectlab.kit.api.ModelsApi;

public class ModelResource implements ModelsApi {
    private final ConfiguredEndpoints endpoints;

    ModelResource(ConfiguredEndpoints endpoints) {
        this.endpoints = endpoints;
    }

    @Override
    public List<ModelInfo> models() {
        return endpoints.listed();
    }
}
