@NullMarked
package centerpiece.tabletop.storage;

import org.jspecify.annotations.NullMarked;
