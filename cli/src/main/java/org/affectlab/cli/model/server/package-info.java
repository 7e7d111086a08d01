/** The llama-server processes that the supervisor runs while campaigns need them. */
@NullMarked
package org.affectlab.cli.model.server;

import org.jspecify.annotations.NullMarked;
