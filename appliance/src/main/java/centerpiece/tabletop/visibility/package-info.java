/** The one rule of who may see what, and the walls, light and sight that it goes by. */
@NullMarked
package centerpiece.tabletop.visibility;

import org.jspecify.annotations.NullMarked;
