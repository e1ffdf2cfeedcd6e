@NullMarked
package centerpiece.tabletop.feature;

import org.jspecify.annotations.NullMarked;
