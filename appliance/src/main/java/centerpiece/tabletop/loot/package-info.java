/** What tokens hold, and giving it to characters. */
@NullMarked
package centerpiece.tabletop.loot;

import org.jspecify.annotations.NullMarked;
