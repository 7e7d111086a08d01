package org.affectlab.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import org.affectlab.contracts.json.Json;
import org.affectlab.system.harness.Campaigns;
import org.affectlab.system.harness.FakeProvider;
import org.affectlab.system.harness.Lengthy;
import org.affectlab.system.harness.Reaction;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bodies have the shapes and codes that the vendors document. Their sentences are ours. */
@SystemTest
@Lengthy
class VendorErrorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            openai    | 429 | {"error": {"message": "Your <b>quota</b> is used up.", "type": "insufficient_quota", "param": null, "code": "insufficient_quota"}}
            openai    | 401 | {"error": {"message": "Your <b>key</b> is wrong.", "type": "invalid_request_error", "param": null, "code": "invalid_api_key"}}
            anthropic | 400 | {"type": "error", "error": {"type": "invalid_request_error", "message": "Your <b>account</b> has too low a credit balance."}, "request_id": "req_1"}
            anthropic | 401 | {"type": "error", "error": {"type": "authentication_error", "message": "Your <b>key</b> is wrong."}, "request_id": "req_1"}
            gemini    | 429 | {"error": {"code": 429, "message": "Your <b>quota</b> is used up.", "status": "RESOURCE_EXHAUSTED", "details": [{"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}]}]}}
            """)
    void aRefusalPausesTheCampaignInTheVendorsWordsAndThePagesOwn(String protocol, int status, String body, Stack stack)
            throws IOException {
        JsonNode error = Json.MAPPER.readTree(body);
        try (Browser browser = new Browser();
                FakeProvider provider =
                        new FakeProvider(call -> new Reaction(Reaction.Kind.ERROR, status, error, Map.of()))) {
            String id = stack.api()
                    .start(Campaigns.sheets(stack.add(provider, Map.of("protocol", protocol)), 4)
                            .replace("seed: 1", "maxTokens: 200"));
            browser.visit(stack, "campaigns/" + id);

            browser.awaitText(".state", "paused");
            browser.awaitText("p.notice", error.at("/error/message").asText());
            assertThat(browser.texts("p.notice").get(0)).doesNotContain("`", "affectlab resume");
            stack.api().control(id, "cancel");
        }
    }
}
