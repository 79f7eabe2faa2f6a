/** Receipts, the ownership rule, and the planners that apply it. */
@NullMarked
package jorgex.pi.lifecycle;

import org.jspecify.annotations.NullMarked;
