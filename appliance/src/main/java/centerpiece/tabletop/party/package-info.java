/** The roster, and which phone plays which character. */
@NullMarked
package centerpiece.tabletop.party;

import org.jspecify.annotations.NullMarked;
