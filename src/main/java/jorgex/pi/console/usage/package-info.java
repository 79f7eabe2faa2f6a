/** Tokens, cost and disk, as a chart and a table. */
@NullMarked
package jorgex.pi.console.usage;

import org.jspecify.annotations.NullMarked;
