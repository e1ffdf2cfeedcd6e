/** What the party can see, and the fog that it lifts. */
@NullMarked
package centerpiece.tabletop.sight;

import org.jspecify.annotations.NullMarked;
