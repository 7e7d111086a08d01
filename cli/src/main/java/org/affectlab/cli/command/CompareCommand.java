package org.affectlab.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description =
                "Test B against A: two campaigns of one design, or two models of one campaign. More campaigns stand side by side, each against A."
                        + " Arrows follow Holm's correction unless --correction says otherwise.")
final class CompareCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = "The id of the campaign that is the reference.")
    String first = "";

    @Parameters(index = "1..*", arity = "0..*", paramLabel = "B", description = "The other campaigns' ids. Default: A.")
    List<String> others = new ArrayList<>();

    @Option(names = "--lineup", description = "One table across every model, also of one or two campaigns.")
    boolean lineup;

    @Option(
            names = "--model",
            paramLabel = "M",
            description = "A's model, if it has several. In a lineup, the only model to show.")
    @Nullable
    String model;

    @Option(names = "--with-model", paramLabel = "M", description = "B's model, if it has several.")
    @Nullable
    String withModel;

    @Mixin
    ReportOptions options = new ReportOptions();

    @Override
    int run(Affectlab lab) throws IOException, InterruptedException {
        Map<String, String> parameters = options.criterion();
        if (lineup) {
            parameters.put("lineup", "true");
        }
        if (model != null) {
            parameters.put("model", model);
        }
        if (withModel != null) {
            parameters.put("withModel", withModel);
        }
        options.print(
                lab.frontDoor()
                        .comparison(first, others.stream().map(String::strip).toList(), options.format(), parameters),
                lab.terminal);
        return DONE;
    }
}
