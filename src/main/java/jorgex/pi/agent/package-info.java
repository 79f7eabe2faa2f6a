/** Where Pi's files are and what they hold. Nothing here writes. */
@NullMarked
package jorgex.pi.agent;

import org.jspecify.annotations.NullMarked;
