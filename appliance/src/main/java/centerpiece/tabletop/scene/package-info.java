/** Making, showing and gridding scenes. */
@NullMarked
package centerpiece.tabletop.scene;

import org.jspecify.annotations.NullMarked;
