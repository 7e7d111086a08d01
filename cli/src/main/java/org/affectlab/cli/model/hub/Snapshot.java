package org.affectlab.cli.model.hub;

import java.util.List;
import java.util.function.Predicate;

/** Files of a repository at one commit. */
public record Snapshot(String repository, String commit, List<HubFile> files) {
    public Snapshot only(Predicate<HubFile> wanted) {
        return new Snapshot(repository, commit, files.stream().filter(wanted).toList());
    }

    public long bytes() {
        return files.stream().mapToLong(HubFile::size).sum();
    }
}
