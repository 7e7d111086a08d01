package org.affectlab.analysis.statistics;

/** The result of a permutation test. {@code exact} is false where the arrangements were sampled. */
public record Permuted(double p, boolean exact) {}
