/** The tabletop's immutable values, and the one rule of who may see them. */
@NullMarked
package centerpiece.tabletop.state;

import org.jspecify.annotations.NullMarked;
