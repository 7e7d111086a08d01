package org.affectlab.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** affectlab, other tools and a bare client send the same requests to the same provider, taking turns. */
final class PeersCase implements Benchmarks.Case {
    private static final String OURS = "affectlab";

    private static final int PAIRS = 5;

    /** The frameworks would need minutes for more. */
    private static final int MOST_FOR_A_FRAMEWORK = 1800;

    private record Run(int calls, Cost cost, double providerSeconds) {}

    @Override
    public void run(Bench bench) throws Exception {
        Map<String, List<Run>> fast = race(bench, 10_000, 0, PAIRS);
        double script = Cost.median(fast.get("script"), PeersCase::rate);
        System.out.println("no latency   calls  calls/s  x script  CPU ms/call     MB  calls/s at the provider");
        fast.forEach((name, runs) -> System.out.printf(
                "%-10s %7d %8.0f %9.2f %12.2f %6.0f %8.0f%n",
                name,
                runs.get(0).calls(),
                Cost.median(runs, PeersCase::rate),
                Cost.median(runs, PeersCase::rate) / script,
                1000 * cost(runs).cpuSeconds() / runs.get(0).calls(),
                cost(runs).megabytes(),
                Cost.median(runs, run -> run.calls() / run.providerSeconds())));

        System.out.println("each pair, x script: "
                + IntStream.range(0, PAIRS)
                        .mapToObj(pair -> "%.2f"
                                .formatted(rate(fast.get(OURS).get(pair))
                                        / rate(fast.get("script").get(pair))))
                        .toList());

        Map<String, List<Run>> slow = race(bench, 1800, 0.5, 1);
        // The last wave of calls takes as long as a full one.
        double ideal = Math.ceil(1800.0 / Bench.IN_FLIGHT) * 0.5;
        System.out.println("500 ms      wall s  / ideal    CPU s     MB");
        slow.forEach((name, runs) -> System.out.printf(
                "%-10s %7.1f %8.2f %8.1f %6.0f%n",
                name,
                cost(runs).seconds(),
                cost(runs).seconds() / ideal,
                cost(runs).cpuSeconds(),
                cost(runs).megabytes()));
    }

    private static Map<String, List<Run>> race(Bench bench, int calls, double latency, int rounds) throws Exception {
        Map<String, List<Run>> runs = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            bench.provider.reset(() -> latency);
            Cost ours = bench.measure(() -> bench.complete(Bench.sheets(Bench.MODEL, calls)));
            record(runs, OURS, calls, ours, bench);
            List<byte[]> requests = bench.provider.requests();
            for (Peer peer : round == 0 ? List.of(Peer.values()) : List.of(Peer.SCRIPT)) {
                int sent = peer == Peer.BARE || peer == Peer.SCRIPT ? calls : Math.min(calls, MOST_FOR_A_FRAMEWORK);
                bench.provider.reset(() -> latency);
                record(runs, peer.label(), sent, peer.send(requests.subList(0, sent), bench), bench);
            }
        }
        return runs;
    }

    private static void record(Map<String, List<Run>> runs, String name, int calls, Cost cost, Bench bench) {
        assertThat(bench.provider.calls()).as("calls by %s", name).isEqualTo(calls);
        runs.computeIfAbsent(name, key -> new ArrayList<>())
                .add(new Run(calls, cost, bench.provider.secondsFromFirstToLastRequest()));
    }

    private static double rate(Run run) {
        return run.calls() / run.cost().seconds();
    }

    private static Cost cost(List<Run> runs) {
        return Cost.median(runs.stream().map(Run::cost).toList());
    }
}
