/** The desktop front end: the window and its shell. Each page has a package of its own below this one. */
@NullMarked
package jorgex.pi.console;

import org.jspecify.annotations.NullMarked;
