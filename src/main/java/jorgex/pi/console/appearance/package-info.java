/** The appearance page: the theme gallery, the preview, and the colour editor. */
@NullMarked
package jorgex.pi.console.appearance;

import org.jspecify.annotations.NullMarked;
