/** Hugging Face: its API, and the cache that its own clients share. */
@NullMarked
package org.affectlab.cli.model.hub;

import org.jspecify.annotations.NullMarked;
