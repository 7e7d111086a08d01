package org.affectlab.analysis.compare;

import org.affectlab.analysis.trial.Digest;
import org.jspecify.annotations.Nullable;

/** The trials of A and B that have one key. Either may be absent. */
record Match(@Nullable Digest a, @Nullable Digest b) {}
