@NullMarked
package centerpiece.tabletop.roll;

import org.jspecify.annotations.NullMarked;
