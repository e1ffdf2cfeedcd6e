/** The bench command. */
@NullMarked
package centerpiece.cli.bench;

import org.jspecify.annotations.NullMarked;
