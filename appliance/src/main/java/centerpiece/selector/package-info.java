/** The rules of the finger draw that picks who goes first. */
@NullMarked
package centerpiece.selector;

import org.jspecify.annotations.NullMarked;
