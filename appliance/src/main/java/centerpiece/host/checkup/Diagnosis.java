package centerpiece.host.checkup;

import centerpiece.table.box.BoxStatus;
import centerpiece.table.box.NetworkStatus;
import centerpiece.table.box.Part;
import centerpiece.table.box.UpdateStatus;
import centerpiece.table.box.Vitals;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a box's own report means, part by part. */
public final class Diagnosis {
    public static final String FELL_BACK =
            "The hotspot would not start on the minimal Wi-Fi firmware, so the box has gone"
                    + " over to the standard one, which takes 8 devices. Settings, Network can change it back.";

    static final String RESTART =
            "Restart the box. If it stays so, save the support file from the DM's Check-up tab and report it.";

    private static final int HOT_CELSIUS = 80;
    private static final int LOW_MEGABYTES = 300;

    private Diagnosis() {}

    static List<Finding> of(BoxStatus status) {
        Vitals vitals = status.vitals();
        return Stream.concat(
                        Stream.of(
                                space(vitals.freeMegabytes()),
                                network(status.network()),
                                heat(vitals.celsius()),
                                supply(vitals.undervoltage())),
                        status.parts().stream().map(Diagnosis::part))
                .toList();
    }

    static Finding updates(UpdateStatus update) {
        return update.signedOnly()
                ? Finding.ok("updates", "Only signed updates are taken.")
                : Finding.absent("updates", "This box was built with no key, so it cannot tell who made an update.");
    }

    private static Finding space(long megabytes) {
        String detail = String.format(Locale.ROOT, "%.1f GB free.", megabytes / 1000.0);
        return megabytes < LOW_MEGABYTES
                ? Finding.failed("space", detail, "Delete scenes that you no longer use, or move to a larger card.")
                : Finding.ok("space", detail);
    }

    private static Finding network(@Nullable NetworkStatus network) {
        if (network == null) {
            return Finding.absent("wifi", "This computer looks after its own network.");
        }
        if (network.problem() != null) {
            return Finding.failed(
                    "wifi",
                    network.problem(),
                    "Open Settings, Network on the panel. Restore hotspot always works there.");
        }
        return switch (network.radio()) {
            case HOME -> Finding.ok("wifi", "On the home network.");
            case HOTSPOT -> Finding.ok("wifi", "The hotspot is on. Devices on it: " + network.devices() + ".");
            case OFF ->
                Finding.failed(
                        "wifi", "No country is set.", "Pick it on the panel, or in centerpiece.txt on the card.");
            case STARTING, BROKEN -> Finding.failed("wifi", "It is still starting.", "Wait a minute. " + RESTART);
        };
    }

    private static Finding heat(@Nullable Integer celsius) {
        if (celsius == null) {
            return Finding.absent("temperature", "No Raspberry Pi sensor.");
        }
        return celsius >= HOT_CELSIUS
                ? Finding.failed(
                        "temperature",
                        celsius + " °C, which slows the Pi.",
                        "Fit the active cooler, and keep the vents clear.")
                : Finding.ok("temperature", celsius + " °C.");
    }

    private static Finding supply(@Nullable Boolean undervoltage) {
        if (undervoltage == null) {
            return Finding.absent("power", "No Raspberry Pi sensor.");
        }
        return undervoltage
                ? Finding.failed(
                        "power",
                        "The voltage has dipped.",
                        "Use the official supply, and power the LED ring separately.")
                : Finding.ok("power", "The voltage is steady.");
    }

    private static Finding part(Part part) {
        String name = part.kind().name().toLowerCase(Locale.ROOT);
        return switch (part.condition()) {
            case OK ->
                Finding.ok(
                        name,
                        switch (part.kind()) {
                            case PIEZO, MOTOR, KNOB -> "Its pins are set up. Only trying it shows that it is wired.";
                            case HAPTICS, RING -> "Connected.";
                        });
            case ABSENT ->
                Finding.absent(
                        name,
                        switch (part.kind()) {
                            case PIEZO, MOTOR, KNOB ->
                                "Not found. A Pi needs the package's lines in config.txt, and a reboot.";
                            case HAPTICS -> "No DRV2605L answers.";
                            case RING -> "No port is picked in Settings.";
                        });
            case FAILED ->
                Finding.failed(
                        name,
                        part.detail(),
                        switch (part.kind()) {
                            case PIEZO, MOTOR, KNOB -> RESTART;
                            case HAPTICS -> "Check its four wires. " + RESTART;
                            case RING -> "Plug its board in, or pick another port in Settings, Ring.";
                        });
        };
    }
}
