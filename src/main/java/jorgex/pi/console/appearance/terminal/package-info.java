/** Paints a screen of cells as a terminal would. Lengths here are in the display's own pixels. */
@NullMarked
package jorgex.pi.console.appearance.terminal;

import org.jspecify.annotations.NullMarked;
