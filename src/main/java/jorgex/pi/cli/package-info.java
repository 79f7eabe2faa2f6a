/** The headless runner: one JSON record for programs, or text for people. */
@NullMarked
package jorgex.pi.cli;

import org.jspecify.annotations.NullMarked;
