package org.affectlab.cli.stack.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.affectlab.cli.files.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedJarsTest {
    @Test
    void homesShareAJarUntilItChangesAndKeepItWhenThePoolIsPruned(@TempDir Path folder) throws IOException {
        Path built = Files.writeString(
                Files.createDirectories(folder.resolve("build/lib")).resolve("a.jar"), "one");
        SharedJars jars = new SharedJars(folder.resolve("pool"));

        jars.copy(folder.resolve("build"), folder.resolve("first"));
        jars.copy(folder.resolve("build"), folder.resolve("second"));
        Files.writeString(built, "two");
        jars.copy(folder.resolve("build"), folder.resolve("third"));

        assertThat(Files.isSameFile(folder.resolve("first/lib/a.jar"), folder.resolve("second/lib/a.jar")))
                .isTrue();
        assertThat(folder.resolve("first/lib/a.jar")).hasContent("one");
        assertThat(folder.resolve("third/lib/a.jar")).hasContent("two");

        Folders.delete(folder.resolve("third"));
        jars.prune();

        assertThat(folder.resolve("pool").toFile().list()).hasSize(1);
        assertThat(folder.resolve("second/lib/a.jar")).hasContent("one");
    }
}
