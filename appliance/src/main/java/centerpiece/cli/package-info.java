/** The commands, and the wiring of everything else. */
@NullMarked
package centerpiece.cli;

import org.jspecify.annotations.NullMarked;
