/** JSON documents that keep their bytes: a parse gives values with offsets, and an edit is a splice. */
@NullMarked
package jorgex.pi.json;

import org.jspecify.annotations.NullMarked;
