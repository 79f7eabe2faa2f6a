/** The page that answers: whose is this? */
@NullMarked
package jorgex.pi.console.ownership;

import org.jspecify.annotations.NullMarked;
