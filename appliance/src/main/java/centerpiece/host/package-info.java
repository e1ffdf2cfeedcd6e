/** The machine that the daemon runs on: its network, power and screens. */
@NullMarked
package centerpiece.host;

import org.jspecify.annotations.NullMarked;
