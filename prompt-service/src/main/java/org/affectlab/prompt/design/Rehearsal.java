package org.affectlab.prompt.design;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.affectlab.contracts.call.Sampling;
import org.affectlab.contracts.design.Design;
import org.affectlab.contracts.design.Power;
import org.affectlab.contracts.design.Proposal;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.affectlab.contracts.unit.Opening;
import org.affectlab.prompt.kernel.Cell;
import org.affectlab.prompt.kernel.NoAnswer;
import org.affectlab.prompt.kernel.Notebook;
import org.affectlab.prompt.kernel.Prompt;
import org.affectlab.prompt.kernel.Seeds;
import org.affectlab.prompt.kernel.StandIn;
import org.affectlab.prompt.kernel.Subject;
import org.affectlab.prompt.power.PowerAnalysis;
import org.affectlab.prompt.study.DryRun;
import org.affectlab.prompt.study.Experiment;
import org.affectlab.prompt.study.frame.Outline;
import org.jspecify.annotations.Nullable;

/** Runs trials against a stand-in that gives each prompt's typical reply, to count calls and tokens without a call. */
public final class Rehearsal {
    /** A larger design is estimated from a sample of this many trials. */
    private static final int MOST_TRIALS = 500;

    /** Up to this many trials, each one's first request is rehearsed to find the copies. */
    private static final int MOST_OPENINGS = 5_000;

    private static final double BYTES_PER_TOKEN = 4;
    private static final int TOKENS_PER_MESSAGE = 4;

    private record Kind(@Nullable String model, Sampling sampling, boolean jsonSchema, boolean logProbs) {}

    private record Tally(double calls, double input, double output) {
        Tally plus(Tally other) {
            return new Tally(calls + other.calls, input + other.input, output + other.output);
        }
    }

    private final Experiment experiment;
    private final Sampling sampling;
    private int callsInTurn;

    public Rehearsal(Experiment experiment, Sampling sampling) {
        this.experiment = experiment;
        this.sampling = sampling;
    }

    public List<Proposal.Load> loads() {
        long size = experiment.size();
        long[] indexes = indexes();
        Map<Kind, Tally> tallies = new LinkedHashMap<>();
        for (long index : indexes) {
            for (Prompt prompt : rehearse(index)) {
                if (prompt.owner() == null) {
                    Kind kind = new Kind(
                            prompt.model(),
                            prompt.request(sampling).sampling(),
                            prompt.jsonSchema() != null,
                            prompt.topLogProbs() != null);
                    double input = prompt.messages().stream()
                            .mapToDouble(message -> TOKENS_PER_MESSAGE + tokens(message.text()))
                            .sum();
                    tallies.merge(kind, new Tally(1, input, tokens(prompt.typicalReply())), Tally::plus);
                }
            }
        }
        double scale = (double) size / indexes.length;
        List<Proposal.Load> loads = new ArrayList<>();
        tallies.forEach((kind, tally) -> loads.add(new Proposal.Load(
                kind.model(),
                kind.sampling(),
                kind.jsonSchema(),
                kind.logProbs(),
                Math.round(tally.calls() * scale),
                Math.round(tally.input() * scale),
                Math.round(tally.output() * scale))));
        return loads;
    }

    /** The most in any trial that has been rehearsed so far. */
    int callsInTurn() {
        return callsInTurn;
    }

    /** Those that typical replies give. */
    Set<String> measures() {
        return Outline.of(experiment).measures();
    }

    public List<Design.Sample> samples() {
        return Samples.of(experiment, indexes()).stream()
                .flatMap(index -> rehearse(index).stream()
                        .limit(1)
                        .map(first -> new Design.Sample(experiment.cell(index).factors(), first.messages())))
                .toList();
    }

    /** With the copies that the analysis will find. */
    public Power power(Design design) {
        long size = experiment.size();
        long[] sample = Arrays.stream(indexes()).map(this::opening).toArray();
        if (size <= MOST_OPENINGS && Arrays.stream(sample).anyMatch(opening -> opening != Opening.DRAWN)) {
            return PowerAnalysis.of(experiment, design, this::opening);
        }
        // With too many to rehearse, and a sample that is all greedy, repeats are taken for the only copies.
        boolean greedy = Arrays.stream(sample).allMatch(opening -> opening != Opening.DRAWN);
        Seeds seeds = new Seeds(0);
        return PowerAnalysis.of(
                experiment,
                design,
                index -> greedy
                        ? seeds.hash("opening", new Cell(experiment.cell(index).factors(), 0).key()) | 1
                        : Opening.DRAWN);
    }

    /** The trial is cut short after its first request to the model under study, unless it reads log-probabilities. */
    private long opening(long index) {
        List<Trial.Exchange> transcript = new ArrayList<>();
        Subject standIn = prompt -> {
            if (prompt.model() == null) {
                transcript.add(new Trial.Exchange("", prompt.request(sampling), null));
                if (prompt.topLogProbs() == null) {
                    throw new NoAnswer(TrialStatus.FAILED, "rehearsed far enough");
                }
            }
            return new StandIn().ask(prompt);
        };
        Cell cell = experiment.cell(index);
        Notebook notebook = new Notebook();
        try {
            experiment.run(cell, standIn, notebook);
            return Opening.of(notebook.answered("", index, cell, transcript));
        } catch (NoAnswer stopped) {
            return Opening.of(notebook.unanswered("", index, cell, stopped, transcript));
        }
    }

    private long[] indexes() {
        return DryRun.sample(experiment, MOST_TRIALS).toArray();
    }

    private List<Prompt> rehearse(long index) {
        StandIn played = DryRun.played(experiment, experiment.cell(index), new Notebook());
        callsInTurn = Math.max(callsInTurn, played.callsInTurn());
        return played.asked();
    }

    private static double tokens(String text) {
        return Math.ceil(text.getBytes(StandardCharsets.UTF_8).length / BYTES_PER_TOKEN);
    }
}
