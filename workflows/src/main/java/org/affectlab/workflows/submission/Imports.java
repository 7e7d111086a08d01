package org.affectlab.workflows.submission;

import jakarta.inject.Singleton;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.campaign.Budget;
import org.affectlab.contracts.campaign.CampaignFile;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.design.ImportedAnswers;
import org.affectlab.contracts.json.Sha256;
import org.affectlab.contracts.people.PeopleRequest;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.workflows.campaign.CampaignIds;
import org.affectlab.workflows.campaign.CampaignStore;
import org.affectlab.workflows.peer.AnalysisService;
import org.affectlab.workflows.peer.PromptService;

/** Turns another tool's raw answers into a finished campaign. Its row is written last, so a failed import never shows. */
@Singleton
public final class Imports {
    private static final int TRIALS_PER_REQUEST = 2000;

    private final PromptService prompts;
    private final AnalysisService analysis;
    private final CampaignStore store;

    Imports(PromptService prompts, AnalysisService analysis, CampaignStore store) {
        this.prompts = prompts;
        this.analysis = analysis;
        this.store = store;
    }

    /** {@code query} holds the options, which only the prompt service reads. Returns the campaign's id. */
    public String importAnswers(String fileName, UriInfo query, InputStream file) {
        return store(fileName, file, content -> prompts.imports().importAnswers(query, content));
    }

    /** Returns the id of the people's campaign. */
    public String importPeople(PeopleRequest request, InputStream table) {
        return store(request.fileName(), table, content -> prompts.people(request, content));
    }

    private String store(String fileName, InputStream file, Function<InputStream, ImportedAnswers> reader) {
        MessageDigest digest = Sha256.digest();
        ImportedAnswers answers = reader.apply(new DigestInputStream(file, digest));
        FrozenCampaign.SourceFile source =
                new FrozenCampaign.SourceFile(fileName, HexFormat.of().formatHex(digest.digest()), answers.simulated());

        String id = CampaignIds.next();
        CampaignFile described = new CampaignFile(
                oneLine(fileName),
                0,
                List.of(answers.model()),
                null,
                Sampling.UNSET,
                Budget.NONE,
                null,
                answers.design().settings());
        FrozenCampaign campaign =
                new FrozenCampaign(id, id, Instant.now(), described, answers.design(), List.of(), source);
        analysis.register(campaign);
        try {
            List<Trial> trials = answers.trials();
            for (int from = 0; from < trials.size(); from += TRIALS_PER_REQUEST) {
                analysis.store(id, trials.subList(from, Math.min(trials.size(), from + TRIALS_PER_REQUEST)));
            }
            store.insert(campaign, null);
        } catch (RuntimeException e) {
            analysis.delete(id);
            throw e;
        }
        return id;
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
