package org.affectlab.prompt.design;

import java.util.stream.Stream;
import org.affectlab.contracts.design.DesignRequest;
import org.affectlab.contracts.design.Power;
import org.affectlab.contracts.design.Proposal;
import org.affectlab.kit.api.DesignsApi;
import org.affectlab.prompt.material.Materials;
import org.affectlab.prompt.material.StandIns;
import org.affectlab.prompt.material.store.CarriedStore;

public class DesignRoutes implements DesignsApi {
    private final Materials materials;
    private final CarriedStore carried;

    DesignRoutes(Materials materials, CarriedStore carried) {
        this.materials = materials;
        this.carried = carried;
    }

    @Override
    public Proposal propose(DesignRequest request) {
        Designer.Designed designed = new Designer(materialsOf(request)).design(request);
        Rehearsal rehearsal = new Rehearsal(designed.experiment(), request.sampling());
        return new Proposal(
                designed.design(),
                rehearsal.loads(),
                rehearsal.samples(),
                Stream.concat(
                                new StandIns(materialsOf(request))
                                        .warnings(designed.design().materials()).stream(),
                                designed.experiment().warnings().stream())
                        .toList(),
                rehearsal.callsInTurn());
    }

    @Override
    public Power power(DesignRequest request) {
        Designer.Designed designed = new Designer(materialsOf(request)).design(request);
        return new Rehearsal(designed.experiment(), request.sampling()).power(designed.design());
    }

    private Materials materialsOf(DesignRequest request) {
        return request.reused() == null ? materials : carried.materials(request.reused(), materials);
    }
}
