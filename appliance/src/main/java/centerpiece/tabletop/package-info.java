/** The D&D tabletop. This package only dispatches: each feature's rules and views have a package of their own. */
@NullMarked
package centerpiece.tabletop;

import org.jspecify.annotations.NullMarked;
