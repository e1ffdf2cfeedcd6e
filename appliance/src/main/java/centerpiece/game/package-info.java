/** The contract that a game implements. It knows nothing of sockets, disks or devices. */
@NullMarked
package centerpiece.game;

import org.jspecify.annotations.NullMarked;
