/** The {@code git_read} tool: Git's diff and log for an agent that has no shell. */
@NullMarked
package jorgex.pi.policy.git;

import org.jspecify.annotations.NullMarked;
