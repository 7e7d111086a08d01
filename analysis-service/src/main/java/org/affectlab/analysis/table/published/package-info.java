/** The figures of the papers' own models, to stand beside a user's. */
@NullMarked
package org.affectlab.analysis.table.published;

import org.jspecify.annotations.NullMarked;
