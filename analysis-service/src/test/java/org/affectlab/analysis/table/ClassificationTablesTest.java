package org.affectlab.analysis.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.affectlab.analysis.Campaigns;
import org.affectlab.analysis.report.Report;
import org.affectlab.analysis.statistics.Arrow;
import org.affectlab.analysis.statistics.Difference;
import org.affectlab.analysis.statistics.PairedPermutation;
import org.affectlab.analysis.statistics.PairedPermutation.Stratum;
import org.affectlab.contracts.json.Json;
import org.affectlab.contracts.plan.AnalysisPlan;
import org.affectlab.contracts.plan.ClassificationPlan;
import org.affectlab.contracts.plan.SweepPlan;
import org.affectlab.contracts.plan.TablePlan;
import org.affectlab.contracts.trial.Trial;
import org.affectlab.contracts.trial.TrialStatus;
import org.junit.jupiter.api.Test;

/** A group's replies are written as a letter an example: right, wrong, unparsed, declined or failed. */
class ClassificationTablesTest {
    private static final ClassificationPlan PROMPTS =
            new ClassificationPlan("t", "T", Map.of(), "variant", "base", null);
    private static final SweepPlan SWEEP = new SweepPlan("t", "T", Map.of(), List.of("variant"), 16_384, 7);

    private final List<Trial> trials = new ArrayList<>();

    @Test
    void countsUnparsedRepliesBothWaysAndFailedCallsInNeither() {
        add("base", "aaaaaabbb", "rrrwufrwd");
        Map<String, ClassificationTable.Line> rows = compared("base");
        assertThat(rows.get("parsed").group()).isEqualTo(new Group(8, 6 / 8.0, null, Map.of("failed", 1L)));
        assertThat(rows.get("accuracy").group())
                .isEqualTo(new Group(6, 4 / 6.0, null, Map.of("failed", 1L, "unparsed", 1L, "refused", 1L)));
        assertThat(rows.get("uar").group().mean()).isEqualTo((3 / 4.0 + 1 / 2.0) / 2);
        assertThat(rows.get("accuracy-all").group().mean()).isEqualTo(4 / 8.0);
        assertThat(rows.get("uar-all").group().mean()).isEqualTo((3 / 5.0 + 1 / 3.0) / 2);
        assertThat(rows.get("uar-all").pairs()).isNull();
    }

    @Test
    void aClassWithoutAParsedReplyLeavesUarWithoutAValue() {
        add("base", "aab", "rrr");
        add("other", "aab", "rwu");
        Map<String, ClassificationTable.Line> rows = compared("other");
        assertThat(rows.get("uar").group().mean()).isNull();
        assertThat(rows.get("uar").difference().test()).isEqualTo(Difference.Method.UNDEFINED);
        assertThat(rows.get("uar-all").group().mean()).isEqualTo(0.25);
    }

    @Test
    void thePermutationTestAgreesWithSwappingEveryPairInEveryWay() {
        Random random = new Random(1);
        for (int round = 0; round < 25; round++) {
            trials.clear();
            String labels = "abc" + letters(random, "aaabbc", 8);
            String base = "rrr" + letters(random, "rrrrwuf", 8);
            String other = "wrw" + letters(random, "rwwu", 8);
            add("other", labels, other);
            add("base", labels, base);
            compared("other").forEach((measure, line) -> {
                String counted = measure.equals("accuracy") || measure.equals("uar") ? "rw" : "rwu";
                int[] kept = IntStream.range(0, labels.length())
                        .filter(i -> counted.indexOf(base.charAt(i)) >= 0 && counted.indexOf(other.charAt(i)) >= 0)
                        .toArray();
                double[] differences = IntStream.range(0, 1 << kept.length)
                        .mapToDouble(swaps -> score(measure, labels, kept, other, base, swaps)
                                - score(measure, labels, kept, base, other, swaps))
                        .toArray();
                long extreme = Arrays.stream(differences)
                        .filter(difference -> Math.abs(difference) >= Math.abs(differences[0]) - 1e-9)
                        .count();
                assertThat(line.pairs().n()).isEqualTo(kept.length);
                assertThat(line.difference().delta()).isCloseTo(differences[0], within(1e-12));
                assertThat(line.difference().p()).isCloseTo((double) extreme / differences.length, within(1e-12));
            });
        }
    }

    @Test
    void correctsEachMeasureOverTheVariants() {
        add("base", "aaaaabbbbb", "rrrrrrrrrr");
        add("ten", "aaaaabbbbb", "wwwwwwwwww");
        add("six", "aaaaabbbbb", "wwwrrwwwrr");
        add("one", "aaaaabbbbb", "wrrrrrrrrr");
        assertThat(compared("ten").get("accuracy").corrected().pHolm()).isCloseTo(3 * 2 / 1024.0, within(1e-12));
        ClassificationTable.Line six = compared("six").get("accuracy");
        assertThat(six.difference().arrow()).isEqualTo(Arrow.DOWN);
        assertThat(six.corrected().pHolm()).isCloseTo(2 * 2 / 64.0, within(1e-12));
        assertThat(six.corrected().arrowHolm()).isEqualTo(Arrow.NONE);
    }

    @Test
    void largeTestsAgreeWithSciPy() {
        // binomtest(560, 1000).pvalue
        assertThat(PairedPermutation.test(List.of(new Stratum(5000, 560, 440))).p())
                .isCloseTo(0.00016504987055045286, withinPercentage(1e-8));
        // The outer sum of three binom.pmf arrays.
        PairedPermutation.Result sampled = PairedPermutation.test(
                List.of(new Stratum(900, 110, 90), new Stratum(700, 105, 95), new Stratum(500, 108, 92)));
        assertThat(sampled.exact()).isFalse();
        assertThat(sampled.p()).isCloseTo(0.07262159992412848, within(0.003));
    }

    @Test
    void theMonteCarloMeanAndSpreadAgreeWithTheirClosedForms() {
        Random random = new Random(2);
        String labels = "a".repeat(150) + "b".repeat(50);
        double[] right = new double[200];
        double[] parsed = new double[200];
        for (int reply = 0; reply < 9; reply++) {
            String replies = letters(random, "rrrrrrwu", 150) + letters(random, "rww", 50);
            add("cot", labels, replies);
            for (int i = 0; i < 200; i++) {
                right[i] += replies.charAt(i) == 'r' ? 1 / 9.0 : 0;
                parsed[i] += replies.charAt(i) == 'u' ? 0 : 1 / 9.0;
            }
        }
        Map<String, SweepTable.Line> rows = rows(SWEEP, SweepTable.Line.class, "cot");
        double mean = Arrays.stream(right).sum() / 200;
        double sd = Math.sqrt(Arrays.stream(right).map(p -> p * (1 - p)).sum()) / 200;
        double uar = (Arrays.stream(right, 0, 150).sum() / 150
                        + Arrays.stream(right, 150, 200).sum() / 50)
                / 2;
        SweepTable.Line accuracy = rows.get("accuracy-all");
        double fourErrors = 4 * sd / Math.sqrt(SWEEP.draws());
        assertThat(accuracy.group().mean()).isCloseTo(mean, within(fourErrors));
        assertThat(accuracy.group().sd()).isCloseTo(sd, withinPercentage(2.5));
        assertThat(accuracy.interval().low()).isCloseTo(mean - 1.96 * sd, within(1 / 200.0));
        assertThat(accuracy.interval().high()).isCloseTo(mean + 1.96 * sd, within(1 / 200.0));
        assertThat(List.of(accuracy.group().n(), accuracy.replies())).containsExactly(200L, 1800L);
        assertThat(rows.get("uar-all").group().mean()).isCloseTo(uar, within(1.5 * fourErrors));
        assertThat(rows.get("parsed").group().mean())
                .isCloseTo(Arrays.stream(parsed).sum() / 200, within(fourErrors));
    }

    @Test
    void aDrawLeavesOutItsOwnUnparsedReplies() {
        add("cot", "aab", "rwr");
        add("cot", "aab", "ruf");
        // Half of the draws score 2 of 3, and half 2 of 2; pooling the replies would give 3 of 4.
        SweepTable.Line accuracy = rows(SWEEP, SweepTable.Line.class, "cot").get("accuracy");
        assertThat(accuracy.group().mean()).isCloseTo(5 / 6.0, within(0.006));
        assertThat(accuracy.interval()).isEqualTo(new Difference.Interval(2 / 3.0, 1));
        assertThat(accuracy.group().excluded()).isEqualTo(Map.of("unparsed", 1L, "failed", 1L));
    }

    private static double score(String measure, String labels, int[] kept, String own, String swapped, int swaps) {
        double[] hits = new double[3];
        double[] totals = new double[3];
        for (int i = 0; i < kept.length; i++) {
            char reply = (((swaps >> i) & 1) == 0 ? own : swapped).charAt(kept[i]);
            int label = measure.startsWith("uar") ? labels.charAt(kept[i]) - 'a' : 0;
            hits[label] += (measure.equals("parsed") ? reply != 'u' : reply == 'r') ? 1 : 0;
            totals[label]++;
        }
        return totals[1] == 0
                ? hits[0] / totals[0]
                : (hits[0] / totals[0] + hits[1] / totals[1] + hits[2] / totals[2]) / 3;
    }

    private static String letters(Random random, String alphabet, int length) {
        return random.ints(length, 0, alphabet.length())
                .mapToObj(i -> alphabet.substring(i, i + 1))
                .collect(Collectors.joining());
    }

    /** In an order of its own for each variant, so that only the example's id can pair two replies. */
    private void add(String variant, String labels, String replies) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, labels.length()).boxed().toList());
        Collections.shuffle(order, new Random(trials.size()));
        for (int i : order) {
            char reply = replies.charAt(i);
            TrialStatus status = Map.of('u', TrialStatus.UNPARSED, 'd', TrialStatus.REFUSED, 'f', TrialStatus.FAILED)
                    .getOrDefault(reply, TrialStatus.OK);
            String levels = "variant=" + variant + " example=" + (1 + i * 9973) + " label=" + labels.charAt(i);
            Map<String, Double> measures =
                    status == TrialStatus.OK ? Map.of("correct", reply == 'r' ? 1.0 : 0.0) : Map.of();
            trials.add(new Trial(
                    "m",
                    trials.size(),
                    levels,
                    Campaigns.levels(levels),
                    0,
                    status,
                    null,
                    null,
                    null,
                    measures,
                    List.of()));
        }
    }

    private Map<String, ClassificationTable.Line> compared(String variant) {
        return rows(PROMPTS, ClassificationTable.Line.class, variant);
    }

    /** As they are read back from a stored report. */
    private <R extends Row> Map<String, R> rows(TablePlan table, Class<R> type, String variant) {
        AnalysisPlan plan = new AnalysisPlan("T", 0.05, List.of(table), List.of(), null, Map.of(), List.of());
        Report report = Json.read(Json.bytes(Campaigns.complete(plan, trials).report()), Report.class);
        return report.tables().get(0).rowsAs(type).stream()
                .filter(row -> row.where().get("variant").equals(variant))
                .collect(Collectors.toMap(Row::measure, row -> row));
    }
}
