/** What view models share: the open Pi home, and the way to read it off the FX thread. */
@NullMarked
package jorgex.pi.console.state;

import org.jspecify.annotations.NullMarked;
