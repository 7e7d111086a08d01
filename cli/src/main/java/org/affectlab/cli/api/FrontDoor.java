package org.affectlab.cli.api;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.affectlab.cli.api.Transport.Request;
import org.affectlab.cli.api.Transport.Response;
import org.affectlab.cli.shell.Failure;
import org.affectlab.contracts.campaign.Budget;
import org.affectlab.contracts.campaign.CampaignPlan;
import org.affectlab.contracts.campaign.CampaignStatus;
import org.affectlab.contracts.catalogue.ModelInfo;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.material.MaterialPreview;
import org.jspecify.annotations.Nullable;

/** The REST API, as the commands use it. */
public final class FrontDoor {
    private static final String CAMPAIGNS = "campaigns";
    private static final Duration QUICK = Duration.ofSeconds(60);
    private static final Duration SLOW = Duration.ofMinutes(30);
    private static final Duration BRIEFLY = Duration.ofSeconds(20);
    private static final Duration OUTAGE = Duration.ofMinutes(3);

    private final Transport transport;

    public FrontDoor(Transport transport) {
        this.transport = transport;
    }

    public CampaignStatus start(Body file, List<String> models) throws IOException, InterruptedException {
        return start(file, models, UUID.randomUUID().toString());
    }

    /** The key makes a repeated request return the campaign that the first one started. */
    public CampaignStatus start(Body file, List<String> models, String idempotencyKey)
            throws IOException, InterruptedException {
        Map<String, String> key = Map.of("Idempotency-Key", idempotencyKey);
        return read(
                new Request(Route.of(CAMPAIGNS).withEach("model", models), file, key, SLOW, QUICK),
                CampaignStatus.class);
    }

    public CampaignPlan plan(Body file, List<String> models) throws IOException, InterruptedException {
        return read(
                new Request(Route.of(CAMPAIGNS, "plan").withEach("model", models), file, Map.of(), SLOW, BRIEFLY),
                CampaignPlan.class);
    }

    public List<CampaignStatus> campaigns() throws IOException, InterruptedException {
        return List.of(read(get(Route.of(CAMPAIGNS), QUICK, BRIEFLY), CampaignStatus[].class));
    }

    public CampaignStatus status(String id) throws IOException, InterruptedException {
        return read(get(campaign(id), QUICK, BRIEFLY), CampaignStatus.class);
    }

    /** For a command that is following a campaign, and sits out a restart of the whole stack. */
    public CampaignStatus statusPatiently(String id) throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                return read(get(campaign(id), QUICK, OUTAGE), CampaignStatus.class);
            } catch (IOException cutShort) {
                if (attempt == 3) {
                    throw new UncheckedIOException(cutShort);
                }
            }
        }
    }

    public CampaignStatus pause(String id) throws IOException, InterruptedException {
        return steer(id, "pause", Map.of());
    }

    public CampaignStatus resume(String id, Budget budget) throws IOException, InterruptedException {
        return steer(id, "resume", budget.equals(Budget.NONE) ? Map.of() : Map.of("budget", budget));
    }

    public CampaignStatus cancel(String id) throws IOException, InterruptedException {
        return steer(id, "cancel", Map.of());
    }

    /** False if the campaign is still stopping, and will go by itself. */
    public boolean delete(String id) throws IOException, InterruptedException {
        try (Response answer = transport.send(new Request("DELETE", campaign(id), null, Map.of(), SLOW, QUICK))) {
            return answer.status() != HttpURLConnection.HTTP_ACCEPTED;
        }
    }

    public Response statusDocument(String id) throws InterruptedException {
        return transport.send(get(campaign(id), QUICK, BRIEFLY));
    }

    public Response report(String id, String format, Map<String, String> criterion) throws InterruptedException {
        return transport.send(get(campaign(id, "report").with("format", format).withAll(criterion), SLOW, QUICK));
    }

    /** Ids that are safe as file names. */
    public List<String> figures(String id, Map<String, String> criterion) throws IOException, InterruptedException {
        return read(get(campaign(id, "figures").withAll(criterion), SLOW, QUICK), JsonNode.class)
                .valueStream()
                .map(figure -> figure.path("id").asText())
                .filter(figure -> figure.matches("[a-z0-9-]+"))
                .toList();
    }

    public Response figure(String id, String figure, Map<String, String> criterion) throws InterruptedException {
        return transport.send(get(campaign(id, "figures", figure).withAll(criterion), SLOW, QUICK));
    }

    public Response figureAsPdf(String id, String figure, Map<String, String> criterion) throws InterruptedException {
        return transport.send(
                get(campaign(id, "figures", figure).with("format", "pdf").withAll(criterion), SLOW, QUICK));
    }

    public Response comparison(String id, String format, Map<String, String> options) throws InterruptedException {
        return comparison(id, List.of(), format, options);
    }

    public Response comparison(String id, List<String> others, String format, Map<String, String> options)
            throws InterruptedException {
        return transport.send(get(
                campaign(id, "comparison")
                        .withEach("with", others)
                        .with("format", format)
                        .withAll(options),
                SLOW,
                QUICK));
    }

    public Response peopleMap(String id) throws InterruptedException {
        return transport.send(get(campaign(id, "people-map"), SLOW, BRIEFLY));
    }

    public CampaignStatus importPeople(String id, Body form, @Nullable String encoding)
            throws IOException, InterruptedException {
        Route route = campaign(id, "people").with("encoding", encoding);
        return read(new Request(route, form, Map.of(), SLOW, Duration.ZERO), CampaignStatus.class);
    }

    public Response export(String id, String format, Map<String, String> filters) throws InterruptedException {
        Route route =
                campaign(id, List.of("csv", "xlsx", "wide", "codebook").contains(format) ? "observations" : "trials");
        return transport.send(get(route.with("format", format).withAll(filters), SLOW, QUICK));
    }

    public List<ModelInfo> models() throws IOException, InterruptedException {
        return List.of(read(get(Route.of("models"), QUICK, BRIEFLY), ModelInfo[].class));
    }

    public Response bundle(String id, boolean itemText) throws InterruptedException {
        return transport.send(get(campaign(id, "bundle").with("itemText", String.valueOf(itemText)), SLOW, QUICK));
    }

    public List<MaterialInfo> materials(boolean all) throws IOException, InterruptedException {
        Route route = Route.of("materials").with("all", all ? "true" : null);
        return List.of(read(get(route, QUICK, BRIEFLY), MaterialInfo[].class));
    }

    public List<MaterialPreview> previewMaterials(Path file, Body content, Map<String, String> options)
            throws IOException, InterruptedException {
        Route route = Route.of("materials", "preview")
                .with("file", String.valueOf(file.getFileName()))
                .withAll(options);
        return List.of(read(new Request(route, content, Map.of(), SLOW, BRIEFLY), MaterialPreview[].class));
    }

    public Response exportMaterial(String name, @Nullable String kind) throws InterruptedException {
        return transport.send(get(material("export", name, kind), SLOW, BRIEFLY));
    }

    public List<MaterialInfo> retireMaterial(String name, @Nullable String kind)
            throws IOException, InterruptedException {
        Request retire = new Request(material("retire", name, kind), Body.json(Map.of()), Map.of(), QUICK, BRIEFLY);
        return List.of(read(retire, MaterialInfo[].class));
    }

    /** Materials are known by their content, so sending one twice changes nothing. */
    public List<MaterialInfo> importMaterials(Path file, Body content, Map<String, String> options)
            throws IOException, InterruptedException {
        Route route = upload("materials", file, null).withAll(options);
        return List.of(read(new Request(route, content, Map.of(), SLOW, BRIEFLY), MaterialInfo[].class));
    }

    public CampaignStatus importAnswers(
            Path file, Body content, @Nullable String instrument, @Nullable String model, @Nullable String encoding)
            throws IOException, InterruptedException {
        Route route =
                upload("imports", file, encoding).with("instrument", instrument).with("model", model);
        return read(new Request(route, content, Map.of(), SLOW, Duration.ZERO), CampaignStatus.class);
    }

    private CampaignStatus steer(String id, String action, Map<String, Budget> body)
            throws IOException, InterruptedException {
        return read(new Request(campaign(id, action), Body.json(body), Map.of(), QUICK, BRIEFLY), CampaignStatus.class);
    }

    private static Route campaign(String id, String... below) {
        if (!id.strip().matches("[\\w-]+")) {
            throw new BadInput(new Mistake("ID", id, "is not a campaign's id; affectlab list shows them", null));
        }
        return Route.of(Stream.concat(Stream.of(CAMPAIGNS, id.strip()), Stream.of(below))
                .toArray(String[]::new));
    }

    private static Route material(String action, String name, @Nullable String kind) {
        return Route.of("materials", action).with("name", name).with("as", kind);
    }

    private static Route upload(String collection, Path file, @Nullable String encoding) {
        return Route.of(collection)
                .with("file", String.valueOf(file.getFileName()))
                .with("encoding", encoding);
    }

    private static Request get(Route route, Duration timeout, Duration patience) {
        return new Request(route, null, Map.of(), timeout, patience);
    }

    private <T> T read(Request request, Class<T> type) throws IOException, InterruptedException {
        try (Response response = transport.send(request)) {
            return Json.MAPPER.readValue(response.body().readAllBytes(), type);
        } catch (JacksonException e) {
            throw new Failure("The answer to " + request.route().text() + " is not affectlab's. Check AFFECTLAB_URL.");
        }
    }
}
