/** The page that answers: what is in effect? */
@NullMarked
package jorgex.pi.console.configuration;

import org.jspecify.annotations.NullMarked;
