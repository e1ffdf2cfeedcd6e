/** The tabletop's commands. Java keeps a sealed family in one package. */
@NullMarked
package centerpiece.tabletop.command;

import org.jspecify.annotations.NullMarked;
