/** The doctor's checks, one small class each. */
@NullMarked
package jorgex.pi.health;

import org.jspecify.annotations.NullMarked;
