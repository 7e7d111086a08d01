/** Models that the launcher runs on its own machine: what the gateway asks of it, and what a reply records of them. */
@NullMarked
package org.affectlab.contracts.local;

import org.jspecify.annotations.NullMarked;
