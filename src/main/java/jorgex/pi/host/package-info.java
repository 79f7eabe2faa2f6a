/** The real Pi program on this machine. */
@NullMarked
package jorgex.pi.host;

import org.jspecify.annotations.NullMarked;
