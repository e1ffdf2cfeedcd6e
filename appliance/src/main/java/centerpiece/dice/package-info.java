@NullMarked
package centerpiece.dice;

import org.jspecify.annotations.NullMarked;
