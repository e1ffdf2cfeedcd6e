/** Taking in a release file. The package's apply-update script then tries it and installs it. */
@NullMarked
package centerpiece.host.update;

import org.jspecify.annotations.NullMarked;
