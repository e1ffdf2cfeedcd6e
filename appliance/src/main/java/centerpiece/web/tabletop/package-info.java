@NullMarked
package centerpiece.web.tabletop;

import org.jspecify.annotations.NullMarked;
