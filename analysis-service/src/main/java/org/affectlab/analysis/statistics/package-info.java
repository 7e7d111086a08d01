/** Tests, effect sizes and corrections on summary statistics. docs/reference/statistics.md defines each. */
@NullMarked
package org.affectlab.analysis.statistics;

import org.jspecify.annotations.NullMarked;
