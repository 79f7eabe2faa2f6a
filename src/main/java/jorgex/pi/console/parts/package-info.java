/** The small visual pieces that pages are made of. They hold no application state. */
@NullMarked
package jorgex.pi.console.parts;

import org.jspecify.annotations.NullMarked;
