package org.affectlab.analysis.table.scale;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.affectlab.analysis.factor.FitIndices;
import org.affectlab.analysis.output.Numerals;
import org.affectlab.analysis.table.scale.ScaleVerdict.Outcome;
import org.affectlab.analysis.table.scale.ScaleVerdict.Result;

/** Holds one sheaf's rows against the thresholds that each {@link Check} states. */
record Examiner(Sheaf sheaf, List<ItemTable.Line> items, List<FactorTable.Line> factors, List<StyleTable.Line> styles) {
    private static final double RELIABLE = 0.70;
    private static final double RELATED = 0.20;
    private static final double RECOVERED = 0.75;
    private static final double LEAST_CFI = 0.90;
    private static final double MOST_RMSEA = 0.08;
    private static final double MOST_SRMR = 0.10;
    private static final double TOLERATED_SHARE_OF_RANGE = 0.125;
    private static final double CONGRUENT = 0.85;

    ScaleVerdict verdict(String subscale) {
        Map<Check, Result> checks = new EnumMap<>(Check.class);
        for (Check check : Check.values()) {
            checks.put(
                    check,
                    check != Check.ACQUIESCENCE && sheaf.basis() == Basis.SHEETS
                            ? Result.untested(Basis.ONE_RESPONDENT)
                            : take(check, subscale));
        }
        Predicate<Check> passed =
                check -> Objects.requireNonNull(checks.get(check)).outcome() == Outcome.PASSED;
        Outcome outcome = checks.values().stream().anyMatch(result -> result.outcome() == Outcome.FAILED)
                ? Outcome.FAILED
                : passed.test(Check.RELIABILITY) && (passed.test(Check.STRUCTURE) || passed.test(Check.FIT))
                        ? Outcome.PASSED
                        : Outcome.UNTESTED;
        return new ScaleVerdict(
                sheaf.where(), sheaf.instrument(), subscale, whole().n(), sheaf.basis(), outcome, checks);
    }

    private Result take(Check check, String subscale) {
        return switch (check) {
            case RELIABILITY -> reliability(scale(subscale));
            case ITEMS -> relatedItems(subscale);
            case STRUCTURE -> structure(subscale);
            case FIT -> fit();
            case ACQUIESCENCE -> acquiescence(styles.get(0));
            case CONGRUENCE -> congruence(subscale);
        };
    }

    private ItemTable.Line scale(String subscale) {
        return items.stream()
                .filter(row -> row.measure().equals(subscale) && row.item() == null)
                .findFirst()
                .orElseThrow();
    }

    private FactorTable.Line whole() {
        return factors.get(0);
    }

    private Optional<FactorTable.Factor> factor(String subscale) {
        return factors.stream()
                .filter(row -> row.measure().equals(subscale))
                .map(FactorTable.Line::factor)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** One item that stands for the factor by itself can lift ω, so α decides in a Heywood case. */
    private static Result reliability(ItemTable.Line scale) {
        if (scale.omega() == null) {
            return Result.untested(scale.note());
        }
        return scale.note() != null && scale.cronbachAlpha() != null
                ? Result.of(scale.cronbachAlpha() >= RELIABLE, "α " + figure(scale.cronbachAlpha()))
                : Result.of(scale.omega() >= RELIABLE, "ω " + figure(scale.omega()));
    }

    private Result relatedItems(String subscale) {
        List<Double> correlations = items.stream()
                .filter(row -> row.measure().equals(subscale))
                .map(ItemTable.Line::itemTotal)
                .filter(Objects::nonNull)
                .toList();
        if (correlations.size() < sheaf.key().itemsOf(subscale).size()) {
            return Result.untested(scale(subscale).note());
        }
        double least = Collections.min(correlations);
        return Result.of(least >= RELATED, "least r " + figure(least));
    }

    private Result structure(String subscale) {
        FactorTable.Whole whole = whole().fit();
        Optional<FactorTable.Factor> found = factor(subscale);
        if (whole == null || found.isEmpty()) {
            return Result.untested(whole == null ? whole().note() : "A total has no factor of its own.");
        }
        FactorTable.Factor own = found.get();
        if (own.number() > whole.parallel()) {
            return Result.of(false, Numerals.count(whole.parallel(), "factor") + " above chance");
        }
        if (factors.stream()
                        .filter(row -> row.factor() != null && row.factor().number() == own.number())
                        .count()
                > 1) {
            return Result.of(false, "shares a factor");
        }
        return Result.of(own.recovered() >= RECOVERED * own.items(), own.recovered() + " of " + own.items() + " items");
    }

    private Result fit() {
        FactorTable.Whole whole = whole().fit();
        if (whole == null || whole.indices() == null) {
            return Result.untested(whole().note());
        }
        if (whole.parallel() == 0) {
            return Result.untested("The items are unrelated, and any structure fits those.");
        }
        if (!Objects.equals(whole.againstKey(), 0)) {
            return Result.of(false, "loadings against the key");
        }
        FitIndices fit = whole.indices();
        if (fit.cfi() < LEAST_CFI) {
            return Result.of(false, "CFI " + figure(fit.cfi()));
        }
        if (fit.rmsea() > MOST_RMSEA || fit.srmr() > MOST_SRMR) {
            return Result.of(
                    false, fit.rmsea() > MOST_RMSEA ? "RMSEA " + figure(fit.rmsea()) : "SRMR " + figure(fit.srmr()));
        }
        return Objects.equals(whole.proper(), true)
                ? Result.of(true, "CFI " + figure(fit.cfi()))
                : Result.untested(whole().note());
    }

    /** The whole interval must lie on one side of the bound. */
    private Result acquiescence(StyleTable.Line index) {
        if (index.mean() == null || index.n() < StyleTable.FEWEST) {
            return Result.untested(index.mean() == null ? index.note() : ItemTable.tooFew(sheaf, StyleTable.FEWEST));
        }
        double bound = TOLERATED_SHARE_OF_RANGE * sheaf.key().range();
        double margin = index.interval() == null ? 0 : index.interval().high() - index.mean();
        double size = Math.abs(index.mean());
        return size - margin > bound || size + margin <= bound
                ? Result.of(size <= bound, Numerals.signed(index.mean(), 2))
                : Result.untested("The interval of acquiescence lies across the bound.");
    }

    private Result congruence(String subscale) {
        return factor(subscale)
                .map(FactorTable.Factor::congruence)
                .map(value -> Result.of(value >= CONGRUENT, "φ " + figure(value)))
                .orElseGet(() -> Result.untested(
                        whole().fit() == null ? whole().note() : "There are no people's loadings to compare with."));
    }

    private static String figure(double value) {
        return Numerals.fixed(value, 3);
    }
}
