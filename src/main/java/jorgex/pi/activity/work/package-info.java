/** Plans and runs of several tools as boards, with claims kept apart from evidence. */
@NullMarked
package jorgex.pi.activity.work;

import org.jspecify.annotations.NullMarked;
