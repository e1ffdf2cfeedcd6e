/** Stat blocks as people bring them, in the 2014 or the 2024 wording. */
@NullMarked
package centerpiece.formats.monsters;

import org.jspecify.annotations.NullMarked;
