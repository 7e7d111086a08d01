package org.affectlab.gateway;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.campaign.Trouble;
import org.affectlab.gateway.ledger.TroubleBoard;
import org.affectlab.gateway.ledger.Waves;
import org.affectlab.kit.api.TroublesApi;

public class TroubleResource implements TroublesApi {
    private final TroubleBoard board;
    private final Waves waves;

    TroubleResource(TroubleBoard board, Waves waves) {
        this.waves = waves;
        this.board = board;
    }

    @Override
    public Map<String, List<Trouble>> byCampaign() {
        Map<String, List<Trouble>> all = board.byCampaign();
        waves.troubles()
                .forEach((id, own) ->
                        all.computeIfAbsent(id, unused -> new ArrayList<>()).addAll(own));
        return all;
    }
}
