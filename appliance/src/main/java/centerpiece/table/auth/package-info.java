/** Who may be the DM or a table screen. It holds digests only, never a key or a PIN. */
@NullMarked
package centerpiece.table.auth;

import org.jspecify.annotations.NullMarked;
