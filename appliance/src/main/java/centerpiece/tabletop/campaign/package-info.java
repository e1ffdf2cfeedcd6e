/** Several campaigns on one box. */
@NullMarked
package centerpiece.tabletop.campaign;

import org.jspecify.annotations.NullMarked;
