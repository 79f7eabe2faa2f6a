/** Read-only views of the work and the usage that Pi and its neighbours leave behind. */
@NullMarked
package jorgex.pi.activity;

import org.jspecify.annotations.NullMarked;
