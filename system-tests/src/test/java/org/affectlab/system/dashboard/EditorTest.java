package org.affectlab.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.affectlab.contracts.campaign.CampaignFiles;
import org.affectlab.system.harness.Command;
import org.affectlab.system.harness.Lengthy;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@SystemTest
@Lengthy
class EditorTest {
    private static final String EDITOR = "document.querySelector('.CodeMirror').CodeMirror";

    private final Browser browser = new Browser();

    @AfterEach
    void close() {
        browser.close();
    }

    @Test
    void mistakesStandAtTheParsersPlacesInTheFilesOrder(Stack stack, @TempDir Path folder) throws IOException {
        String file = Files.readString(Command.CHECKOUT.resolve("examples/anchoring.yaml"))
                        .replace("{comparison}", "{comparision}")
                        .replace("type: json", "type: jsn")
                + "seeed: 1\n";
        browser.visit(stack, "new");
        browser.awaitText("h1", "New campaign");
        browser.script(EDITOR + ".setValue(arguments[0])", file);

        browser.awaitText(".mistakes", "Line 19");
        assertThat(browser.texts(".mistakes button"))
                .startsWith("Line 17, column 7", "Line 19, column 9")
                .endsWith("Line 25, column 1");
        assertThat(browser.texts(".wrong .CodeMirror-linenumber")).startsWith("17", "19");
        assertThat(stack.command()
                        .run("plan", Files.writeString(folder.resolve("wrong.yaml"), file))
                        .expect(2)
                        .err())
                .containsSubsequence("line 17, column 7", "line 19, column 9", "line 25");
    }

    @Test
    void aDraftOutlastsAReloadAndAnExampleWhileTheOtherModelDoesNot(Stack stack) {
        browser.visit(stack, "new");
        browser.type("#campaign-file", "study:\n  kind: fak", Keys.chord(Keys.CONTROL, " "));
        browser.click(".CodeMirror-hint");
        browser.type("#campaign-file", "\n  phr", Keys.chord(Keys.CONTROL, " "));
        browser.awaitText(".CodeMirror-hint", "phrasings", "Texts for each instruction");
        browser.click(".CodeMirror-hint");
        browser.type("#campaign-file", "2");
        browser.reload();
        browser.awaitText(".editor", "kind: faking");
        assertThat(browser.texts(".cm-atom")).contains("study");

        browser.type("#models", "nobody/model");
        browser.awaitText(".mistakes", "Run on other models");
        browser.choose("#example", "bargaining");
        browser.awaitText(".plan", "Start campaign", "SIMULATED", "role responder", "emotion sadness", "emotion fear");
        browser.press("Bring back my earlier text");
        browser.awaitText(".editor", "kind: faking");
    }

    @Test
    void aModelWithoutAKeyCannotBeStarted(Stack stack) {
        browser.visit(stack, "new");
        browser.choose("#example", "framing");
        browser.type("#models", CampaignFiles.EXAMPLE_MODEL);

        browser.awaitText(".plan", "cannot start until", "OPENAI_API_KEY");
        assertThat(browser.texts(".plan").get(0)).doesNotContain("Start campaign", "`");
    }
}
