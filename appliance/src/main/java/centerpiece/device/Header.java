package centerpiece.device;

import centerpiece.game.Event;
import centerpiece.table.box.Feel;
import centerpiece.table.box.Part;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The parts that are wired to the Pi's header. One thread uses it. */
final class Header implements FeedbackPlayer.Outputs, AutoCloseable {
    /** Above hearing, so that the motor does not whine. */
    static final int MOTOR_HZ = 20_000;

    private final OptionalPart<PwmChannel> piezo;
    private final OptionalPart<PwmChannel> motor;
    private final OptionalPart<HapticDriver> haptics;
    private final OptionalPart<Knob> knob;
    private final Supplier<Feel> feel;

    Header(Path root, Supplier<Feel> feel, Consumer<Event> announce) {
        this.feel = feel;
        piezo = new OptionalPart<>(Part.Kind.PIEZO, () -> PwmChannel.open(root, Pins.PIEZO_CHANNEL));
        motor = new OptionalPart<>(Part.Kind.MOTOR, () -> PwmChannel.open(root, Pins.MOTOR_CHANNEL));
        haptics = new OptionalPart<>(Part.Kind.HAPTICS, () -> HapticDriver.open(root));
        knob = new OptionalPart<>(Part.Kind.KNOB, () -> Knob.open(root, announce));
    }

    void lookAfter(long now) {
        knob.use(Knob::requireWorking);
        fittings().forEach(fitting -> fitting.lookAfter(now));
    }

    List<Part> parts() {
        return fittings().stream().map(OptionalPart::part).toList();
    }

    @Override
    public void tone(int hz, int duty) {
        piezo.use(channel -> channel.set(hz, duty));
    }

    @Override
    public void motor(int duty) {
        motor.use(channel -> channel.set(MOTOR_HZ, duty));
    }

    @Override
    public void tap(int lengthMs, int strength) {
        haptics.use(driver -> driver.tap(lengthMs, strength, feel.get().linearMotor()));
    }

    private List<OptionalPart<?>> fittings() {
        return List.of(piezo, motor, haptics, knob);
    }

    @Override
    public void close() {
        fittings().forEach(OptionalPart::close);
    }
}
