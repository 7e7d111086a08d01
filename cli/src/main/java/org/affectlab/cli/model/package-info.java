/** The weights of local models: choosing, keeping and checking their files. */
@NullMarked
package org.affectlab.cli.model;

import org.jspecify.annotations.NullMarked;
