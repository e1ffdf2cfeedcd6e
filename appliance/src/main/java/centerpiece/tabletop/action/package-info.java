@NullMarked
package centerpiece.tabletop.action;

import org.jspecify.annotations.NullMarked;
