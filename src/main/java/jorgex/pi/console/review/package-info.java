/** The one review that every plan passes through before it is applied. */
@NullMarked
package jorgex.pi.console.review;

import org.jspecify.annotations.NullMarked;
