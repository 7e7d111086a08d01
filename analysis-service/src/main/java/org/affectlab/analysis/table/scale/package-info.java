/** Whether a scale measures anything in those who answered it. */
@NullMarked
package org.affectlab.analysis.table.scale;

import org.jspecify.annotations.NullMarked;
