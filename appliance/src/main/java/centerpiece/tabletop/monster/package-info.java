@NullMarked
package centerpiece.tabletop.monster;

import org.jspecify.annotations.NullMarked;
