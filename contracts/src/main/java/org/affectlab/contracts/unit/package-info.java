/** What was drawn independently. The analysis and the planning of power both count with these classes. */
@NullMarked
package org.affectlab.contracts.unit;

import org.jspecify.annotations.NullMarked;
