/** The data folder and its SQLite database. */
@NullMarked
package centerpiece.store;

import org.jspecify.annotations.NullMarked;
