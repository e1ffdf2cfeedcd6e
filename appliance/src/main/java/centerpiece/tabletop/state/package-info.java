/** What every feature needs: the campaign, its scenes and creatures, and the way that they are kept. */
@NullMarked
package centerpiece.tabletop.state;

import org.jspecify.annotations.NullMarked;
