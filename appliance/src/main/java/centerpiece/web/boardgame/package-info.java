@NullMarked
package centerpiece.web.boardgame;

import org.jspecify.annotations.NullMarked;
