@NullMarked
package centerpiece.web.box;

import org.jspecify.annotations.NullMarked;
