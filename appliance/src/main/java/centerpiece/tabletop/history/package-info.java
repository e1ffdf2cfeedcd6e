/** Undo and redo. */
@NullMarked
package centerpiece.tabletop.history;

import org.jspecify.annotations.NullMarked;
