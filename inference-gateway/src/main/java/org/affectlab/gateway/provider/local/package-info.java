/** The provider {@code local}: models that the launcher downloads and runs. */
@NullMarked
package org.affectlab.gateway.provider.local;

import org.jspecify.annotations.NullMarked;
