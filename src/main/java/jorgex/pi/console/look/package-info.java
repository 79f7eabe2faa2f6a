/** Palettes, fonts and tones. */
@NullMarked
package jorgex.pi.console.look;

import org.jspecify.annotations.NullMarked;
