/** A shell command as pi-permission-system reads it, blind spots included. Nothing here runs one. */
@NullMarked
package jorgex.pi.policy.shell;

import org.jspecify.annotations.NullMarked;
