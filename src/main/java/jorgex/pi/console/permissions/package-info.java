/** The page that answers: would this run? */
@NullMarked
package jorgex.pi.console.permissions;

import org.jspecify.annotations.NullMarked;
