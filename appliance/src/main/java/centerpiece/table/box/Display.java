package centerpiece.table.box;

import centerpiece.game.Require;

/**
 * The panel and the speaker. Levels are percentages.
 *
 * @param quarterTurns clockwise from landscape
 */
public record Display(int brightness, int quarterTurns, SoundOutput sound, int speakerVolume) {
    static final Display USUAL = new Display(100, 0, SoundOutput.USB_FIRST, 80);

    public enum SoundOutput {
        USB_FIRST,
        HDMI
    }

    Display checked() {
        // Never so dark that the way back can't be found.
        Require.between("Brightness", brightness, 10, 100);
        Require.between("Rotation", quarterTurns, 0, 3);
        Require.between("Speaker volume", speakerVolume, 0, 100);
        return this;
    }
}
