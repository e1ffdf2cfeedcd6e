/** Rulers, pings, templates and drawings. */
@NullMarked
package centerpiece.tabletop.mark;

import org.jspecify.annotations.NullMarked;
