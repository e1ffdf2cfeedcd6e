/** Areas that the DM marks in advance, with private notes. */
@NullMarked
package centerpiece.tabletop.room;

import org.jspecify.annotations.NullMarked;
