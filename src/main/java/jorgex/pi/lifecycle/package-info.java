/**
 * Receipts, the ownership rule, and the planners that apply it.
 *
 * <ul>
 *   <li>{@link Standing} is the rule, and {@link ManagedField} the table of fields that it walks. {@link Ownership}
 *       reports on both.
 *   <li>{@link Lifecycle} hands out the planners: {@link Sync}, {@link Upgrade}, {@link Cleanup}, {@link Install},
 *       {@link Uninstall}, {@link UseTheme}, {@link SaveTheme} and {@link Undo}.
 *   <li>Planners are made of moves on four things, each of which keeps its own receipts: {@link Fields}, {@link
 *       PolicyFile}, {@link ThemeFile} and {@link Installation}.
 *   <li>Each receipt has a record, such as {@link ModelReceipt}, that reads and writes it through {@link ReceiptFile}.
 *       {@link Receipt} puts one in people's words.
 * </ul>
 */
@NullMarked
package jorgex.pi.lifecycle;

import org.jspecify.annotations.NullMarked;
