/** Handouts, and the overlays that announce them. */
@NullMarked
package centerpiece.tabletop.handout;

import org.jspecify.annotations.NullMarked;
