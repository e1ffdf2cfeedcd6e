/** The dice tray, which any game may lay on the table. */
@NullMarked
package centerpiece.tray;

import org.jspecify.annotations.NullMarked;
