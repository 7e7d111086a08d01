/** Factor analysis of a correlation matrix. */
@NullMarked
package org.affectlab.analysis.factor;

import org.jspecify.annotations.NullMarked;
