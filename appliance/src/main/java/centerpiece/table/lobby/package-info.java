/** Seats, the current game and the box's notices: rules of the table itself, written as a game. */
@NullMarked
package centerpiece.table.lobby;

import org.jspecify.annotations.NullMarked;
