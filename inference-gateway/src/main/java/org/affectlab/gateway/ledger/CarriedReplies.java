package org.affectlab.gateway.ledger;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import javax.sql.DataSource;
import org.affectlab.contracts.bundle.BundleJson;
import org.affectlab.contracts.bundle.CarriedReply;
import org.affectlab.contracts.bundle.CarriedScope;
import org.affectlab.contracts.call.Topics;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.local.Weights;
import org.affectlab.kit.api.CarriedRepliesApi;

/** Enters a bundle's replies in the ledger. No account is charged, and they are erased like a campaign's own. */
public class CarriedReplies implements CarriedRepliesApi {
    /** It must fit into a record, with room for the record's other fields. */
    private static final int LARGEST_REPLY = Topics.MAX_RECORD_BYTES - 1024;

    private final DataSource database;

    CarriedReplies(DataSource database) {
        this.database = database;
    }

    /** Takes some lines of the bundle's file, from number {@code line} on, and returns how many. */
    @Override
    public int enter(String campaignId, String scope, long line, byte[] lines) {
        if (!CarriedScope.isOne(scope)) {
            throw new BadInput("scope", "is not a bundle's");
        }
        List<CarriedReply> replies = BundleJson.lines(BundleJson.REPLIES, line, lines, CarriedReply.class);
        try (Connection connection = database.getConnection()) {
            Sql sql = new Sql(connection);
            sql.execute(
                    "insert into reply (campaign_id, call_id, document) select ?, * from unnest(?, ?) on conflict do nothing",
                    campaignId,
                    sql.bytes(
                            replies,
                            carried -> CallId.carried(scope, carried.call()).bytes()),
                    sql.bytes(replies, CarriedReplies::document));
            replies.stream()
                    .map(carried -> carried.reply().weights())
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(weights -> pin(sql, scope, campaignId, weights));
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return replies.size();
    }

    private static byte[] document(CarriedReply carried) {
        byte[] json = Json.bytes(carried.reply());
        if (json.length > LARGEST_REPLY) {
            throw new BadInput(
                    BundleJson.REPLIES, "has a reply of more than " + (Topics.MAX_RECORD_BYTES >> 20) + " MB");
        }
        return json;
    }

    /** Trials that extend the campaign must then be answered by the same weights. */
    private static void pin(Sql sql, String scope, String campaignId, Weights weights) {
        sql.execute(
                "insert into pinned_weights values (?, ?, ?, ?) on conflict do nothing",
                scope,
                Sql.text(weights.model()),
                Sql.text(weights.sha256()),
                campaignId);
    }
}
