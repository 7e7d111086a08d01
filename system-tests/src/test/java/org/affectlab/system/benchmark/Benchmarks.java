package org.affectlab.system.benchmark;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the named cases, or all, on a stack of its own. system-tests/benchmark starts it; see docs/operations/benchmarks.md. */
public final class Benchmarks {
    interface Case {
        void run(Bench bench) throws Exception;
    }

    private Benchmarks() {}

    public static void main(String[] names) throws Exception {
        Map<String, Case> cases = new LinkedHashMap<>();
        cases.put("startup", new StartupCase());
        cases.put("peers", new PeersCase());
        cases.put("latency", new LatencyCase());
        cases.put("game", new GameCase());
        cases.put("quota", new QuotaCase());
        cases.put("crowd", new CrowdCase());
        cases.put("dataset", new DatasetCase());
        cases.put("million", new MillionCase());
        List<String> chosen = names.length == 0 ? List.copyOf(cases.keySet()) : List.of(names);
        if (!cases.keySet().containsAll(chosen)) {
            System.err.println("The cases are " + String.join(", ", cases.keySet()) + ".");
            System.exit(2);
        }
        try (Bench bench = new Bench(Path.of(System.getProperty("affectlab.scratch")))) {
            for (String name : chosen) {
                System.out.printf("%n== %s%n", name);
                cases.get(name).run(bench);
            }
        }
    }
}
