package org.affectlab.contracts.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.catalogue.FrozenModel;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundleJsonTest {
    private static final String SOUND = "{\"messages\":[{\"role\":\"user\",\"text\":\"hi\"}],\"sampling\":{}}";
    private static final ChatRequest REQUEST = new ChatRequest(List.of(Message.user("hi")), Sampling.UNSET, null, null);

    @Test
    void aFieldThatMayBeAbsentIsNotMissed() {
        assertThat(lines(SOUND)).containsExactly(REQUEST, REQUEST);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"messages\":[{\"role\":\"user\"}],\"sampling\":{}}  | lacks text",
                "{\"messages\":[null],\"sampling\":{}}                 | lacks an entry of messages",
                "null                                                  | lacks a value",
                "{\"messages\":[],\"sampling\":{},\"tools\":[]}        | If a newer affectlab made the bundle",
                "{\"messages\":[],\"messages\":[],\"sampling\":{}}     | Duplicate field",
                "{\"messages\":[],\"sampling\":{}} {}                  | Trailing token",
                "''                                                    | is not what a bundle holds there"
            })
    void aMistakeNamesItsLine(String line, String message) {
        assertThatThrownBy(() -> lines(line))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("some.jsonl, line 42", message);
    }

    /** The hash is sha256sum's, of the array in docs/reference/bundles.md. */
    @Test
    void aCallsFingerprintNeverChanges() {
        assertThat(CarriedReply.fingerprint("acme/m", "a=1#0", 2, REQUEST, null))
                .isEqualTo("86dccff400d6a2e04604ab384f12b7a90a39fdd5048363d883de9546b5ea1062");
    }

    @Test
    void aReplyBoughtWithAnExtraBodyAnswersNoCallWithoutIt() {
        FrozenModel plain = new FrozenModel(null, Json.MAPPER.createObjectNode());
        FrozenModel extra = new FrozenModel(null, Json.MAPPER.createObjectNode().put("top_k", 1));
        assertThat(CarriedReply.fingerprint("acme/m", "a=1#0", 2, REQUEST, plain))
                .isEqualTo(CarriedReply.fingerprint("acme/m", "a=1#0", 2, REQUEST, null))
                .isNotEqualTo(CarriedReply.fingerprint("acme/m", "a=1#0", 2, REQUEST, extra));
    }

    private static List<ChatRequest> lines(String second) {
        byte[] lines = (SOUND + "\n" + second + "\n").getBytes(StandardCharsets.UTF_8);
        return BundleJson.lines("some.jsonl", 41, lines, ChatRequest.class);
    }
}
