/** Readers for the files that people bring. Each returns plain records, or throws a refusal that names the cause. */
@NullMarked
package centerpiece.formats;

import org.jspecify.annotations.NullMarked;
