package centerpiece.host.checkup;

import centerpiece.store.Disk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whether the panel was found, and whether the graphics chip draws it. */
record Displays(Path machine) {
    private static final Pattern SOFTWARE = Pattern.compile("(?i)swiftshader|llvmpipe|softpipe");

    Finding panel() throws IOException {
        // What the package's find-panel script came to.
        Path noted = machine.resolve("var/lib/centerpiece-panel-trial");
        String trial = Files.exists(noted) ? Files.readString(noted).strip() : "";
        for (Path output : Disk.list(machine.resolve("sys/class/drm"))) {
            if (String.valueOf(output.getFileName()).contains("-DSI-")) {
                return Finding.ok(
                        "display",
                        "A panel is on the ribbon cable."
                                + (trial.equals("helped") ? " The box found it by naming it in config.txt." : ""));
            }
        }
        Path built = bootloader().resolve("build-timestamp");
        if (!Files.exists(built)) {
            return Finding.absent("display", "No panel is on a ribbon cable.");
        }
        long seconds = Integer.toUnsignedLong(
                ByteBuffer.wrap(Files.readAllBytes(built)).getInt());
        return Finding.absent(
                "display",
                "No panel is on a ribbon cable. The 10-inch one needs a recent bootloader, and this Pi's is from "
                        + LocalDate.ofInstant(Instant.ofEpochSecond(seconds), ZoneOffset.UTC) + "."
                        + (trial.equals("useless") ? " Naming it in config.txt did not help." : ""));
    }

    Finding graphics(@Nullable String renderer) {
        if (Files.exists(machine.resolve("run/centerpiece-kiosk/software"))) {
            return Finding.failed(
                    "graphics",
                    "The screens failed three times with the graphics chip, so the processor draws them, which is slow.",
                    "The chip is tried again at each start. " + Diagnosis.RESTART);
        }
        if (renderer == null) {
            return Finding.absent("graphics", "The panel's page has not said what draws it.");
        }
        if (!renderer.isEmpty() && !SOFTWARE.matcher(renderer).find()) {
            return Finding.ok("graphics", renderer);
        }
        String detail = "The processor draws the screens, which is slow" + (renderer.isEmpty() ? "." : ": " + renderer);
        // Only a Pi is known to have a graphics chip.
        return Files.exists(bootloader())
                ? Finding.failed(
                        "graphics",
                        detail,
                        "Check that config.txt on the card has the line dtoverlay=vc4-kms-v3d. " + Diagnosis.RESTART)
                : Finding.absent("graphics", detail);
    }

    private Path bootloader() {
        return machine.resolve("sys/firmware/devicetree/base/chosen/bootloader");
    }
}
