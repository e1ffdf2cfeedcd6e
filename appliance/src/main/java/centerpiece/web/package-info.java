/** HTTP routes and the socket: who is asking, and JSON in and out. */
@NullMarked
package centerpiece.web;

import org.jspecify.annotations.NullMarked;
