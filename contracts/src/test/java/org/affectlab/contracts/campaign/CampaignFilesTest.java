package org.affectlab.contracts.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;
import org.junit.jupiter.api.Test;

class CampaignFilesTest {
    @Test
    void aBudgetPerModelGrowsWithTheModels() {
        String file = "study: {}\nmodels: [a/x]\nbudget: {usd: 0.1, calls: 500, perModel: %s}";
        List<String> three = List.of("a/x", "b/y", "c/z", "a/x");

        assertThat(CampaignFiles.read(file.formatted(true).getBytes(StandardCharsets.UTF_8), three)
                        .file()
                        .budget())
                .isEqualTo(new Budget(0.3, null, 1500L));
        assertThat(CampaignFiles.read(file.formatted(false).getBytes(StandardCharsets.UTF_8), three)
                        .file()
                        .budget())
                .isEqualTo(new Budget(0.1, null, 500L));
    }

    @Test
    void namesEveryMistakeWithItsValueAndTheNearestValidOne() {
        CampaignFiles.Reading reading = read("""
                models: [gpt-4o]
                concurency: 8
                sampling: {temperature: 3}
                budget: {calls: many}
                study: {kind: x}
                """);

        assertThat(reading.mistakes())
                .extracting(Mistake::field, Mistake::value, Mistake::nearest)
                .containsExactlyInAnyOrder(
                        tuple("models", "gpt-4o", null),
                        tuple("concurency", "8", "concurrency"),
                        tuple("sampling.temperature", "3", "2"),
                        tuple("budget.calls", "many", null));
    }

    @Test
    void aMistakeHasItsLineUnlessItsModelCameFromTheCommandLine() {
        byte[] file = "study: {}\nmodels: [gpt-4o]\nseed: -1".getBytes(StandardCharsets.UTF_8);
        BadInput found = new BadInput(CampaignFiles.read(file, List.of()).mistakes());

        assertThat(CampaignFiles.withLines(found, file, List.of()).mistakes())
                .extracting(Mistake::field, Mistake::line)
                .containsExactly(tuple("models", 2), tuple("seed", 3));
        assertThat(CampaignFiles.withLines(found, file, List.of("gpt-4o")).mistakes())
                .extracting(Mistake::line)
                .containsExactly(3, null);
    }

    @Test
    void readsJsonAndYamlAlike() {
        CampaignFiles.Reading json = read(
                "{\n\t\"seed\": 7,\n\t\"models\": [\"a\\/b/c\"],\n\t\"sampling\": {\"top_p\": 0.5},\n\t\"study\": {\"kind\": \"x\"}\n}");
        CampaignFiles.Reading yaml = read("Seed: 7\nmodels: a/b/c\nsampling: {topP: 0.5}\nstudy: {kind: x}");

        assertThat(json).isEqualTo(yaml);
        assertThat(yaml.mistakes()).isEmpty();
        assertThat(yaml.file().models()).containsExactly("a/b/c");
        assertThat(yaml.file().sampling().topP()).isEqualTo(0.5);
    }

    @Test
    void modelsFromTheCommandLineReplaceTheFiles() {
        byte[] file = "models: [a/b]\nstudy: {}".getBytes(StandardCharsets.UTF_8);

        assertThat(CampaignFiles.read(file, List.of("c/d", "c/d")).file().models())
                .containsExactly("c/d");
    }

    private static CampaignFiles.Reading read(String file) {
        return CampaignFiles.read(file.getBytes(StandardCharsets.UTF_8), List.of());
    }
}
