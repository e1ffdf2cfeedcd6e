@NullMarked
package centerpiece.tabletop.sheet;

import org.jspecify.annotations.NullMarked;
