/** The doctor command. */
@NullMarked
package centerpiece.cli.doctor;

import org.jspecify.annotations.NullMarked;
