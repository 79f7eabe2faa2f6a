/** The eye and the header. */
@NullMarked
package jorgex.pi.branding;

import org.jspecify.annotations.NullMarked;
