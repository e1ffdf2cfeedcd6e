/** Dice formulas, rolls and their log. */
@NullMarked
package centerpiece.tabletop.dice;

import org.jspecify.annotations.NullMarked;
