/** Tokens, cost and disk, from the transcripts. */
@NullMarked
package jorgex.pi.activity.usage;

import org.jspecify.annotations.NullMarked;
