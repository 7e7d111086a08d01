/** The routes between the services. A service implements an interface, and its callers get a client of the same. */
@NullMarked
package org.affectlab.kit.api;

import org.jspecify.annotations.NullMarked;
