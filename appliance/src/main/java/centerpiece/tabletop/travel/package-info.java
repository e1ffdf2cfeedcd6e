/** Entrances, stairs, and tokens that go from one scene to another. */
@NullMarked
package centerpiece.tabletop.travel;

import org.jspecify.annotations.NullMarked;
