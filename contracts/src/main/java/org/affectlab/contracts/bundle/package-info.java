/** What the services put into a bundle and take out of one. Its files are a released format: see docs/reference/bundles.md. */
@NullMarked
package org.affectlab.contracts.bundle;

import org.jspecify.annotations.NullMarked;
