/** Several models or dates side by side. */
@NullMarked
package org.affectlab.analysis.lineup;

import org.jspecify.annotations.NullMarked;
