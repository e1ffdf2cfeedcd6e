/** Initiative, turns, targets and attacks. */
@NullMarked
package centerpiece.tabletop.combat;

import org.jspecify.annotations.NullMarked;
