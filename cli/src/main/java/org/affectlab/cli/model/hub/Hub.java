package org.affectlab.cli.model.hub;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.affectlab.cli.files.Folders;
import org.affectlab.cli.files.Meter;
import org.affectlab.cli.files.Sizes;
import org.affectlab.cli.files.Turn;
import org.affectlab.cli.shell.Failure;
import org.affectlab.contracts.local.Preparation;
import org.apache.commons.io.IOUtils;

/**
 * Gets a repository's files into the hub's cache, laid out as its own clients do, so that neither downloads what the
 * other has: contents under {@code blobs/HASH}, and links to them under {@code snapshots/COMMIT/PATH}.
 */
public final class Hub {
    private static final int FRUITLESS_TRIES = 3;
    private static final long PAUSE_MILLIS = 500;

    private final HubSettings settings;
    private final String repository;
    private final HubApi api;
    private final Path folder;
    private final Meter meter;

    public Hub(HubSettings settings, String repository, Meter meter) {
        this.settings = settings;
        this.repository = repository;
        this.api = new HubApi(settings, repository);
        this.folder = settings.cache().resolve("models--" + repository.replace("/", "--"));
        this.meter = meter;
    }

    /** The main branch; offline, as much of it as the cache has. */
    public Snapshot latest() throws IOException {
        if (settings.offline()) {
            return cached();
        }
        meter.begin("Looking up " + repository);
        try {
            return api.latest();
        } catch (IOException e) {
            throw api.unreachable(e);
        }
    }

    /** Returns where each file is, by its path in the repository. */
    public Map<String, Path> fetch(Snapshot snapshot) throws IOException, InterruptedException {
        if (!snapshot.files().stream().allMatch(HubFile::hasHash)) {
            throw api.gated();
        }
        List<HubFile> missing = snapshot.only(file -> !Files.exists(blob(file))).files();
        if (!missing.isEmpty() && settings.offline()) {
            throw notCached();
        }
        long bytes = missing.stream()
                .mapToLong(file -> file.size() - partial(file).toFile().length())
                .sum();
        Sizes.requireRoom(settings.cache(), bytes, "Downloading " + repository, "HF_HUB_CACHE");
        Map<String, Path> paths = new LinkedHashMap<>();
        for (HubFile file : snapshot.files()) {
            Path link = folder.resolve("snapshots").resolve(snapshot.commit()).resolve(file.path());
            if (!Files.exists(link)) {
                Turn.take(blob(file), meter, blob -> place(snapshot.commit(), file, link));
            }
            paths.put(file.path(), link);
        }
        return paths;
    }

    /** Deletes the files that have been damaged since they were downloaded, so that the next fetch replaces them. */
    public void requireWhole(Snapshot snapshot) throws IOException {
        for (HubFile file : snapshot.files()) {
            if (!file.matches(blob(file), meter)) {
                Files.delete(blob(file));
                throw new Failure("The cache's copy of " + file.name() + " of " + repository
                        + " was damaged, and has been deleted: resume to download it again.");
            }
        }
    }

    private void place(String commit, HubFile file, Path link) throws IOException, InterruptedException {
        if (!Files.exists(blob(file))) {
            download(commit, file);
            if (!file.matches(partial(file), meter)) {
                Files.delete(partial(file));
                throw new Failure(
                        file.name() + " of " + repository
                                + " arrived with another hash than the hub states, and was deleted: resume to download it again.");
            }
            Files.move(partial(file), blob(file), StandardCopyOption.ATOMIC_MOVE);
        }
        Files.createDirectories(Folders.parent(link));
        Files.deleteIfExists(link);
        Files.createSymbolicLink(link, Folders.parent(link).relativize(blob(file)));
    }

    private void download(String commit, HubFile file) throws InterruptedException {
        long most = partial(file).toFile().length();
        int fruitless = 0;
        while (most < file.size() || !Files.exists(partial(file))) {
            try {
                append(commit, file);
                return;
            } catch (IOException e) {
                long now = partial(file).toFile().length();
                fruitless = now > most ? 0 : fruitless + 1;
                most = Math.max(most, now);
                if (fruitless == FRUITLESS_TRIES) {
                    throw api.unreachable(e);
                }
                Thread.sleep(PAUSE_MILLIS * fruitless);
            }
        }
    }

    private void append(String commit, HubFile file) throws IOException {
        long kept = partial(file).toFile().length();
        HttpURLConnection answer = api.open(commit, file, kept);
        long from = answer.getResponseCode() == HttpURLConnection.HTTP_PARTIAL ? kept : 0;
        StandardOpenOption mode = from > 0 ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING;
        try (InputStream body = answer.getInputStream();
                OutputStream out = Files.newOutputStream(partial(file), StandardOpenOption.CREATE, mode)) {
            Preparation start = new Preparation("Downloading " + file.name() + " of " + repository, from, file.size());
            long left = file.size() - from;
            if (IOUtils.copyLarge(body, meter.counting(out, start), 0, left) < left) {
                throw new IOException("the connection was cut");
            }
        }
    }

    /** The hub's clients note the main branch's commit under {@code refs}. */
    private Snapshot cached() throws IOException {
        String commit = Folders.readOrEmpty(folder.resolve("refs/main")).strip();
        Path root = folder.resolve("snapshots").resolve(commit);
        if (commit.isEmpty() || !Files.isDirectory(root)) {
            throw notCached();
        }
        List<HubFile> files = new ArrayList<>();
        try (Stream<Path> links = Files.walk(root)) {
            for (Path link :
                    links.filter(Files::isSymbolicLink).filter(Files::exists).toList()) {
                String hash = String.valueOf(Files.readSymbolicLink(link).getFileName());
                files.add(new HubFile(root.relativize(link).toString(), Files.size(link), hash));
            }
        }
        return new Snapshot(repository, commit, files);
    }

    private Failure notCached() {
        return new Failure("HF_HUB_OFFLINE is set, and " + repository + " is not whole in " + settings.cache()
                + ": unset it and resume.");
    }

    private Path blob(HubFile file) {
        return folder.resolve("blobs").resolve(file.hash());
    }

    /** Not the other clients' name for it, since they take no notice of our lock. */
    private Path partial(HubFile file) {
        return Path.of(blob(file) + ".affectlab-incomplete");
    }
}
