/** Hidden areas that stop a token. */
@NullMarked
package centerpiece.tabletop.trap;

import org.jspecify.annotations.NullMarked;
