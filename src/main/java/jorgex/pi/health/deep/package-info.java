/** The deep checks behind {@code check}, one small class each, with their repairs. */
@NullMarked
package jorgex.pi.health.deep;

import org.jspecify.annotations.NullMarked;
