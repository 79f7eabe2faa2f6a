/**
 * Plans, and the only code that writes Pi's files.
 *
 * <ul>
 *   <li>Planning: a {@link Planner} fills a {@link Draft} with {@link FileChange}s, most of them made by a {@link
 *       Revision}, and gets a {@link Plan}. {@link Diff} and {@link Excerpt} show files with their secrets masked.
 *   <li>Applying: {@link Committer} is the way in. It runs a {@link Transaction}, which prepares files by {@link
 *       Staging} and puts them in place by {@link Renames} under the {@link Locks}. Every step goes through {@link Disk}.
 *   <li>Remembering: {@link History} lists each {@link HistoryEntry}, which keeps a file's change as {@link Recorded}.
 *       {@link Recovery} tells what an interrupted run left.
 *   <li>{@link Sweep} stands apart: it only deletes, and has no history.
 * </ul>
 */
@NullMarked
package jorgex.pi.change;

import org.jspecify.annotations.NullMarked;
