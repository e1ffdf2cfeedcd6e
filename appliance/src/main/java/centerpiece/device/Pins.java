package centerpiece.device;

/** Where the parts are wired, by GPIO number. The package's config.txt block and hardware/README.md must agree. */
public final class Pins {
    public static final int PIEZO = 12;
    public static final int MOTOR = 13;
    public static final int KNOB_A = 17;
    public static final int KNOB_B = 27;
    public static final int KNOB_SWITCH = 22;

    /** GPIO 12 and 13 are the only PWM pins with the same channel numbers on the Pi 4 and the Pi 5. */
    static final int PIEZO_CHANNEL = 0;

    static final int MOTOR_CHANNEL = 1;

    private Pins() {}
}
