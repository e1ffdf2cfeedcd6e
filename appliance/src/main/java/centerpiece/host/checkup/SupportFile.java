package centerpiece.host.checkup;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.host.Programs;
import centerpiece.store.DataFolder;
import centerpiece.table.World;
import centerpiece.table.box.Box;
import centerpiece.table.box.Wifi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The check-up and the log as plain text, so that the owner can read all of it before sending it to a stranger.
 *
 * @param programs null on a computer that is not the box, where the log goes to the terminal
 */
public record SupportFile(
        DataFolder data, Path machine, @Nullable Programs programs) {
    /** One at a time, because each copy of the log overwrites the last. */
    public synchronized String write(CheckUp.Report report, World world) throws IOException {
        Wifi wifi = world.state(Box.class).settings().wifi();
        var redaction = new Redaction(List.of(
                Files.readString(data.dmKey()).strip(),
                Files.readString(data.tableKey()).strip(),
                wifi.hotspot().password(),
                wifi.homePassword()));
        String findings = report.checks().stream().map(Finding::line).collect(Collectors.joining("\n"));
        return redaction.apply("Centerpiece support file\n\n%s\n\n%s\n\n%s\n".formatted(system(), findings, log()));
    }

    private String system() throws IOException {
        Path model = machine.resolve("sys/firmware/devicetree/base/model");
        return "%s, %s %s, Java %s"
                .formatted(
                        Files.exists(model) ? Files.readString(model).trim() : System.getProperty("os.arch"),
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        Runtime.version());
    }

    /** The findings are worth having even without it. */
    private String log() {
        if (programs == null) {
            return "The log is in the terminal that started Centerpiece.";
        }
        try {
            programs.asRoot("copy-log");
            return new String(Files.readAllBytes(machine.resolve("run/centerpiece/log")), UTF_8);
        } catch (IOException e) {
            return "The log could not be read (" + e.getMessage() + ").";
        }
    }
}
