/** Lights, darkness and darkvision, and how the ground in sight is shaded. */
@NullMarked
package centerpiece.tabletop.light;

import org.jspecify.annotations.NullMarked;
