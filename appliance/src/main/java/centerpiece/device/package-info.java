/** The piezo, motor, haptic driver, knob and LED ring. It knows no game, and a failing part never stops one. */
@NullMarked
package centerpiece.device;

import org.jspecify.annotations.NullMarked;
