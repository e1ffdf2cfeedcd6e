/** Drags and moves: who may move what, and where it ends up. */
@NullMarked
package centerpiece.tabletop.move;

import org.jspecify.annotations.NullMarked;
