/** What is in force on a creature, and how it bears on a roll. */
@NullMarked
package centerpiece.tabletop.effect;

import org.jspecify.annotations.NullMarked;
