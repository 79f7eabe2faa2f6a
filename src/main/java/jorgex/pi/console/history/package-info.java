/** The page that answers: what happened? */
@NullMarked
package jorgex.pi.console.history;

import org.jspecify.annotations.NullMarked;
