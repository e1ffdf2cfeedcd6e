/** The box's own settings and what its parts report, written as a game. The host and device packages act on them. */
@NullMarked
package centerpiece.table.box;

import org.jspecify.annotations.NullMarked;
