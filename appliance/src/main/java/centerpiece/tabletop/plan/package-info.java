/** The dungeon builder: a plan of strokes, and the walls, doors, lights and rooms that follow from it. */
@NullMarked
package centerpiece.tabletop.plan;

import org.jspecify.annotations.NullMarked;
