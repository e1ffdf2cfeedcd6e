/** The rules of POV: a hidden target on a scale between two extremes, one clue, and a needle. */
@NullMarked
package centerpiece.pov;

import org.jspecify.annotations.NullMarked;
