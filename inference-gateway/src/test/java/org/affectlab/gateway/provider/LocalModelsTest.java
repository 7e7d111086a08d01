package org.affectlab.gateway.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;
import org.affectlab.contracts.call.Reply;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.local.ModelRequest;
import org.affectlab.contracts.local.ModelState;
import org.affectlab.contracts.local.Preparation;
import org.affectlab.contracts.local.Weights;
import org.affectlab.gateway.provider.config.ProvidersFile;
import org.affectlab.gateway.provider.local.Preparations;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scripted server plays both the launcher and the model's server. */
class LocalModelsTest extends ScriptedProvider {
    private static final String MODEL = "local/lab/tiny:Q8_0";
    private static final String ANSWER = """
            {"choices": [{"message": {"content": "3"}, "finish_reason": "stop",
                          "logprobs": {"content": [{"token": "3", "logprob": -0.5, "top_logprobs": []}]}}],
             "usage": {"prompt_tokens": 9, "completion_tokens": 1}, "model": "/home/someone/tiny.gguf"}""";

    private final Preparations preparations = new Preparations();
    private final Map<String, String> pins = new HashMap<>();
    private volatile ModelState state;
    private Endpoints launched;

    @BeforeEach
    void launch() {
        launched = new ConfiguredEndpoints(
                VERTX,
                new ProvidersFile(home.resolve("providers.yaml")),
                Map.of(ModelRequest.ADDRESS_VARIABLE, url() + "/launcher", ModelRequest.TOKEN_VARIABLE, "secret"),
                (scope, campaignId, weights) -> pins.computeIfAbsent(scope, first -> weights.sha256()),
                preparations);
        state = serving("a");
        script = exchange -> send(
                exchange,
                200,
                exchange.getRequestURI().getPath().equals("/launcher")
                        ? Json.bytes(state)
                        : ANSWER.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aReplyIsFreeCappedAndNamesItsWeights() {
        ChatRequest request =
                new ChatRequest(List.of(Message.user("Hi")), Sampling.UNSET, json("{\"type\": \"integer\"}"), 5);

        Reply reply = ((Attempt.Answered) call(MODEL, "one", request)).reply();

        assertThat(reply.weights()).isEqualTo(serving("a").weights());
        assertThat(reply.modelVersion()).isEqualTo("tiny.gguf@aaaaaaaaaaaa");
        assertThat(reply.usd()).isZero();
        assertThat(reply.sent().maxTokens()).isEqualTo(1024);
        assertThat(reply.logProbs()).extracting(Reply.Token::logProb).containsExactly(-0.5);
        assertThat(seen.get(0).headers().getFirst("authorization")).isEqualTo("Bearer secret");
        assertThat(last().headers().getFirst("authorization")).isEqualTo("Bearer " + KEY);
        assertThat(last().body().at("/response_format/json_schema/schema")).isEqualTo(request.jsonSchema());
        assertThat(last().body().path("top_logprobs").asInt()).isEqualTo(5);
    }

    @Test
    void planningAsksTheLauncherNothingAndIdentityHasNoPort() {
        assertThat(launched.of(MODEL).unavailable()).isNull();
        assertThat(launched.of(MODEL).baseUrl()).isEqualTo("local");
        assertThat(seen).isEmpty();
    }

    @Test
    void aCallWaitsForTheDownloadAndPausesOnItsFailure() {
        Preparation half = new Preparation("Downloading tiny.gguf", 5, 10);
        state = new ModelState.Preparing(half);
        assertThat(call(MODEL, "one", HELLO)).isEqualTo(new Attempt.Early());
        assertThat(preparations.byCampaign()).isEqualTo(Map.of("one", half));

        state = new ModelState.Failed("No room.");
        assertThat(call(MODEL, "one", HELLO)).isEqualTo(new Attempt.Blocked("No room."));
        assertThat(preparations.byCampaign()).isEmpty();
    }

    @Test
    void otherWeightsAnswerOnlyInAnotherScope() {
        call(MODEL, "one", HELLO);
        state = serving("b");

        assertThat(((Attempt.Blocked) call(MODEL, "one", HELLO)).reason())
                .contains("have changed", "a".repeat(64), "b".repeat(64));
        assertThat(last().target()).isEqualTo("/launcher");
        assertThat(call(MODEL, "two", HELLO)).isInstanceOf(Attempt.Answered.class);
    }

    @Test
    void aSupervisorThatIsAwayIsAPassingFault() {
        respond(503, "");

        assertThat(((Attempt.Fault) call(MODEL, "one", HELLO)).reason()).contains("affectlab up");
    }

    @Test
    void theOperatorNamesAFileAndSizesItsServer() throws IOException {
        configure("local: {threads: 3, models: {mine: {file: mine.gguf, contextTokens: 2048, concurrency: 1}}}");
        assertThat(launched.of("local/mine").unavailable()).contains("mine.gguf, which does not exist");

        String file = Files.createFile(home.resolve("mine.gguf")).toString();
        call("local/mine", "one", HELLO);

        assertThat(Json.MAPPER.convertValue(seen.get(0).body(), ModelRequest.class))
                .isEqualTo(new ModelRequest("mine", file, 2048, 1, 3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"mine", "/models/mine.gguf", "../mine.gguf", "lab/..", "lab/tiny/more", "lab/tiny:", "a/b?c"})
    void aCampaignNamesNoPath(String name) {
        assertThatThrownBy(() -> launched.of("local/" + name))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("local/OWNER/REPO");
    }

    @Test
    void aDeploymentIsToldToUseLlamaCpp() {
        assertThat(endpoint(MODEL).unavailable()).contains("launcher", "llamacpp/NAME");
    }

    @Test
    void anOperatorsOwnProviderNamedLocalStaysAsItWas() throws IOException {
        configure("local: {baseUrl: URL}");

        assertThat(launched.of("local/m"))
                .extracting(
                        Endpoint::baseUrl,
                        Endpoint::price,
                        endpoint -> endpoint.quota().concurrency())
                .containsExactly(url(), null, 1024);
    }

    private Attempt call(String model, String campaign, ChatRequest request) {
        return launched.of(model)
                .calledBy(new Caller(campaign, campaign))
                .attempt(request, 0)
                .join();
    }

    private ModelState.Serving serving(String digit) {
        return new ModelState.Serving(
                url() + "/v1", KEY, new Weights(MODEL, "tiny.gguf", digit.repeat(64), "Q8_0", null, false, "b1", 8192));
    }
}
