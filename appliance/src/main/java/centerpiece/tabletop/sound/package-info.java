/** Ambience and effects, and the one screen that plays them. */
@NullMarked
package centerpiece.tabletop.sound;

import org.jspecify.annotations.NullMarked;
