/** UES's runs, its evidence store, and what of it can be tidied away. */
@NullMarked
package jorgex.pi.activity.ues;

import org.jspecify.annotations.NullMarked;
