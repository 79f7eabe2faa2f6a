/** The page that guides a sync, an upgrade or a cleanup. */
@NullMarked
package jorgex.pi.console.sync;

import org.jspecify.annotations.NullMarked;
