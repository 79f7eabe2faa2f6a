/** Private copies of the configuration. */
@NullMarked
package jorgex.pi.console.trials;

import org.jspecify.annotations.NullMarked;
