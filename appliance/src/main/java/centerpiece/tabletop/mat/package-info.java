/** The projector as a battle mat. */
@NullMarked
package centerpiece.tabletop.mat;

import org.jspecify.annotations.NullMarked;
