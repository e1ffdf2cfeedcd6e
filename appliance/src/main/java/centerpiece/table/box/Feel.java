package centerpiece.table.box;

import centerpiece.game.Require;

/**
 * The piezo's volume and the motor's strength, as percentages.
 *
 * @param linearMotor whether the haptic driver has a linear resonant actuator on it, and not a spinning motor
 */
public record Feel(int volume, int strength, boolean quiet, boolean linearMotor) {
    public static final Feel USUAL = new Feel(100, 100, false, false);

    Feel checked() {
        Require.between("Volume", volume, 0, 100);
        Require.between("Strength", strength, 0, 100);
        return this;
    }
}
