/** The page that answers: is all well? */
@NullMarked
package jorgex.pi.console.health;

import org.jspecify.annotations.NullMarked;
