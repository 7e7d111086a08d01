package org.affectlab.analysis.service;

import jakarta.ws.rs.core.Response;
import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.affectlab.analysis.export.BundledTrials;
import org.affectlab.analysis.render.ReportFormat;
import org.affectlab.analysis.report.Analysis;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.store.CampaignStore;
import org.affectlab.analysis.trial.TrialSource;
import org.affectlab.contracts.bundle.BundleJson;
import org.affectlab.contracts.bundle.TranscriptCheck;
import org.affectlab.contracts.transcript.PackedTrial;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.kit.api.BundledTrialsApi;
import org.affectlab.kit.http.Streams;

/** This service's files of a bundle. */
public class BundleResource implements BundledTrialsApi {
    private final CampaignStore store;
    private final Reports reports;

    BundleResource(CampaignStore store, Reports reports) {
        this.store = store;
        this.reports = reports;
    }

    @Override
    public Response trials(String id, boolean itemText) {
        TrialSource source = itemText ? store.trials(id) : BundledTrials.withoutItemText(store.trials(id));
        return Streams.of(out -> {
            OutputStream buffered = new BufferedOutputStream(out);
            BundledTrials.write(source, buffered);
            buffered.flush();
        });
    }

    @Override
    public Response report(String id, String format, boolean itemText) {
        Report report = itemText
                ? reports.of(id, () -> {})
                : Analysis.of(BundledTrials.withoutItemText(store.trials(id)), () -> {});
        return Streams.of(ReportFormat.valueOf(format.toUpperCase(Locale.ROOT))
                .render(report)
                .body()::writeTo);
    }

    /** Takes some lines of the bundle's file, from number {@code line} on, and returns how many. */
    @Override
    public int save(String id, long line, byte[] lines) {
        TranscriptCheck check = new TranscriptCheck();
        List<Trial> trials = new ArrayList<>();
        for (PackedTrial packed : BundleJson.lines(BundleJson.TRIALS, line, lines, PackedTrial.class)) {
            trials.add(check.unpack(BundleJson.TRIALS + ", line " + (line + trials.size()), packed));
        }
        store.saveImported(id, trials);
        return trials.size();
    }
}
