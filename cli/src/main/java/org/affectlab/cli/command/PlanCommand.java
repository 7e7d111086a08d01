package org.affectlab.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.affectlab.cli.api.Body;
import org.affectlab.cli.campaign.PlanText;
import org.affectlab.cli.campaign.ReportFolder;
import org.affectlab.cli.files.Folders;
import org.affectlab.contracts.campaign.CampaignPlan;
import org.affectlab.contracts.campaign.Preregistration;
import org.affectlab.contracts.input.BadInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

@Command(name = "plan", description = "Show a campaign's trials, cost, power and sample prompts, without a call.")
final class PlanCommand extends CampaignFileCommand {
    @Option(
            names = "--out",
            paramLabel = "PATH",
            converter = Document.class,
            description =
                    "Write a preregistration in Markdown to this new file, or into this folder/. The report repeats its hash.")
    @Nullable
    Path document;

    /** A {@link Path} forgets the slash that marks a folder yet to be made. */
    static final class Document implements ITypeConverter<Path> {
        @Override
        public Path convert(String typed) {
            Path path = Path.of(typed);
            return typed.endsWith("/") || Files.isDirectory(path) ? path.resolve("preregistration.md") : path;
        }
    }

    @Override
    int run(Affectlab lab) throws IOException, InterruptedException {
        Body campaign = Body.campaignFile(file);
        if (document != null) {
            ReportFolder.requireWritable(Folders.parent(document));
        }
        CampaignPlan plan = lab.frontDoorWithKeys().plan(campaign, models);
        lab.terminal.result(PlanText.of(plan));
        if (document != null) {
            Preregistration preregistration = plan.preregistration();
            if (preregistration == null) {
                throw new BadInput("--out", "needs a newer server; this one writes no preregistration");
            }
            save(preregistration.markdown().getBytes(UTF_8), document);
            lab.terminal.result("\nPreregistration: " + document + "\nSHA-256: " + preregistration.sha256());
        }
        return DONE;
    }

    /** What stands there may have been registered, or be the campaign file itself. */
    private static void save(byte[] text, Path document) throws IOException {
        if (!Files.exists(document)) {
            Files.createDirectories(Folders.parent(document));
            Files.write(document, text, CREATE_NEW);
        } else if (Files.size(document) != text.length || !Arrays.equals(Files.readAllBytes(document), text)) {
            throw new BadInput(document.toString(), "exists and holds something else; name a new file");
        }
    }
}
