/** The DM's notes and pins. */
@NullMarked
package centerpiece.tabletop.note;

import org.jspecify.annotations.NullMarked;
