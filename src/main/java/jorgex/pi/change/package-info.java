/** Plans, and the only code that writes Pi's files: locks, journal, atomic replace and history. */
@NullMarked
package jorgex.pi.change;

import org.jspecify.annotations.NullMarked;
