@NullMarked
package centerpiece.web.pov;

import org.jspecify.annotations.NullMarked;
