/** The creatures, spells and rules that the box ships with. Only screens and the first start read them. */
@NullMarked
package centerpiece.reference;

import org.jspecify.annotations.NullMarked;
