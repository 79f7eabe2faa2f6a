/** The rules of Pi's permission system. */
@NullMarked
package jorgex.pi.policy;

import org.jspecify.annotations.NullMarked;
