/** The one view of files and diffs. */
@NullMarked
package jorgex.pi.console.code;

import org.jspecify.annotations.NullMarked;
