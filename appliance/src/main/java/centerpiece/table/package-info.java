/** The one path from a command to patches, cues, a commit and a reply. */
@NullMarked
package centerpiece.table;

import org.jspecify.annotations.NullMarked;
