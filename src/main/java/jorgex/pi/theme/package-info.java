/** Pi's terminal themes and their colours. */
@NullMarked
package jorgex.pi.theme;

import org.jspecify.annotations.NullMarked;
