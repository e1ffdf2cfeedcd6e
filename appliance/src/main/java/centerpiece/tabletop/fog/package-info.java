/** Painting fog, and sending it in chunks. */
@NullMarked
package centerpiece.tabletop.fog;

import org.jspecify.annotations.NullMarked;
