/** Placing, editing and numbering tokens, and the saved monsters. */
@NullMarked
package centerpiece.tabletop.token;

import org.jspecify.annotations.NullMarked;
