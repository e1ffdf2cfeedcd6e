/** Scores, a turn clock and a list of results, for whatever board game is being played round the box. */
@NullMarked
package centerpiece.boardgame;

import org.jspecify.annotations.NullMarked;
