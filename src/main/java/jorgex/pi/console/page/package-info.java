/** What a page and the shell ask of each other. */
@NullMarked
package jorgex.pi.console.page;

import org.jspecify.annotations.NullMarked;
