/** Probes of whether an instrument's scores can be taken at face value: memorisation and faking. */
@NullMarked
package org.affectlab.prompt.study.probe;

import org.jspecify.annotations.NullMarked;
