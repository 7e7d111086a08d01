package org.affectlab.system.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.affectlab.system.harness.Command;
import org.affectlab.system.harness.Lengthy;
import org.affectlab.system.harness.Stack;
import org.affectlab.system.harness.SystemTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SystemTest
@Lengthy
class UploadsTest {
    private static final String SHEET = """
            text,trait,key,min,max,anchors
            "I enjoy a crowd, naïvely.",E,1,1,5,no; yes
            I slip away.,E,-1,,,
            """;

    private final Browser browser = new Browser();

    @AfterEach
    void close() {
        browser.close();
    }

    @Test
    void aMendedFileIsAskedForAgainAndTheFormThenStartsClean(Stack stack, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mended.csv"), "text,trait,key\nI slip away.,E,1\n");
        browser.visit(stack, "materials");
        browser.type("[name=file]", file.toString());
        browser.type("[name=name]", "mended-scale");
        browser.press("Check the file");
        browser.awaitText(".notice.bad", "still needs");

        Files.setLastModifiedTime(
                Files.writeString(file, SHEET), FileTime.from(Instant.now().plusSeconds(60)));
        browser.press("Check the file");
        browser.awaitText(".notice.bad", "mended.csv has changed", "Choose it again");
        browser.type("[name=file]", file.toString());
        browser.press("Check the file");
        browser.click(".preview .primary");
        browser.awaitText(".notice.good", "Imported mended-scale@");
        browser.awaitTrue("document.querySelector('[name=name]').value === ''");
    }

    @Test
    void anImportShowsThatItRunsAndLeavesAReaderWhoHasGoneOn(Stack stack) {
        browser.visit(stack, "import");
        browser.type(
                "[name=file]",
                Command.CHECKOUT
                        .resolve("system-tests/src/test/resources/synthetic/synthetic-PANAS-testing.csv")
                        .toString());
        browser.script("""
                const real = fetch;
                const gate = new Promise(open => window.release = open);
                window.fetch = (url, options) => url.includes("imports") ? gate.then(() => real(url, options)).finally(() => setTimeout(() => window.ended = true, 500)) : real(url, options);""");
        browser.press("Import");
        browser.awaitTrue("document.querySelector('form progress') !== null");
        browser.press("Materials");
        browser.awaitText("h1", "Materials");
        browser.script("release()");

        browser.awaitTrue("window.ended");
        assertThat(browser.address()).endsWith("#/materials");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"xlsx|xlsx", "csv|csv:Text - txt - csv (StarCalc):59,34,76"})
    void aSheetThatLibreOfficeSavedIsUnderstood(String suffix, String filter, Stack stack, @TempDir Path folder)
            throws Exception {
        assumeTrue(
                Files.isExecutable(Path.of("/usr/bin/soffice")),
                "It needs LibreOffice; Debian has libreoffice-calc-nogui.");
        Path typed = Files.writeString(folder.resolve("office.csv"), "My scale\n\n" + SHEET);
        Process office = new ProcessBuilder(
                        "soffice",
                        "--headless",
                        "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                        "--infilter=CSV:44,34,76",
                        "--convert-to",
                        filter,
                        "--outdir",
                        folder.resolve("saved").toString(),
                        typed.toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(office.getInputStream().readAllBytes(), UTF_8);
        assertThat(office.waitFor()).as(said).isZero();

        browser.visit(stack, "materials");
        browser.type("[name=file]", folder.resolve("saved/office." + suffix).toString());
        browser.press("Check the file");

        browser.awaitText(".preview", "2, answered from 1 to 5", "Reversed items", "1. I enjoy a crowd, naïvely.");
    }
}
