/** The fifth-edition rules. They know nothing of maps, screens or sockets. */
@NullMarked
package centerpiece.fifth;

import org.jspecify.annotations.NullMarked;
