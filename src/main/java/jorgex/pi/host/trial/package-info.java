/** Private copies of the configuration, for trials and for probes. */
@NullMarked
package jorgex.pi.host.trial;

import org.jspecify.annotations.NullMarked;
