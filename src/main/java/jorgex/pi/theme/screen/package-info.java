/** A terminal screen in the tokens of a theme, and its ANSI form. */
@NullMarked
package jorgex.pi.theme.screen;

import org.jspecify.annotations.NullMarked;
