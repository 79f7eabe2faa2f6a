/** What {@code install} puts into Pi: the package, its agents and its companions. */
@NullMarked
package jorgex.pi.lifecycle.bundle;

import org.jspecify.annotations.NullMarked;
