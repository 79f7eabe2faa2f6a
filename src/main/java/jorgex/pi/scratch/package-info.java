/** Writes what is ours alone and never lies in the agent directory. */
@NullMarked
package jorgex.pi.scratch;

import org.jspecify.annotations.NullMarked;
