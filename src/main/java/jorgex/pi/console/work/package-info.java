/** The project's boards. */
@NullMarked
package jorgex.pi.console.work;

import org.jspecify.annotations.NullMarked;
