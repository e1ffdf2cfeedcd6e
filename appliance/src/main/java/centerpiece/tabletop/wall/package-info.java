/** Drawing walls, doors and windows, and opening doors. */
@NullMarked
package centerpiece.tabletop.wall;

import org.jspecify.annotations.NullMarked;
