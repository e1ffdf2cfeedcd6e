/** What is wrong with the box and what to do, for the Check-up tab, the support file and the doctor command. */
@NullMarked
package centerpiece.host.checkup;

import org.jspecify.annotations.NullMarked;
