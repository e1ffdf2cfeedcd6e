package centerpiece.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Pi 5 with no display, for the package's scripts. Sleeping only moves its clock on, and a restart is only noted. */
public final class FakePi {
    public static final String CONFIG = "dtoverlay=vc4-kms-v3d\r\n[cm5]\r\n";

    public final Scripts scripts;
    public final Sysfs files;
    private final Path root;

    public FakePi(Path root) throws IOException {
        this.root = root;
        files = new Sysfs(root);
        scripts = new Scripts(root);
        scripts.environment.put("CENTERPIECE_ROOT", root.toString());
        scripts.environment.put("CENTERPIECE_SHARE", "../systemd/share");
        scripts.environment.merge("PATH", ":../systemd/scripts", String::concat);
        Files.writeString(files.write("boot/firmware/config.txt", ""), CONFIG);
        Files.createDirectories(root.resolve("var/lib"));
        Files.createDirectories(root.resolve("run/centerpiece-kiosk"));
        files.write("sys/firmware/devicetree/base/compatible", "raspberrypi,5-model-b\0brcm,bcm2712\0");
        files.write("sys/class/drm/card1-HDMI-A-1/status", "disconnected");
        files.write("restarts", "");
        boot("first");
        whileSleeping("");
        scripts.standIn("sync", "");
        scripts.standIn("journalctl", "");
        scripts.standIn("systemctl", "[[ $1 != reboot ]] || echo >>$CENTERPIECE_ROOT/restarts");
    }

    /** Runs that shell after each sleep, in the machine's folder and with its uptime in {@code now}. */
    public void whileSleeping(String shell) throws IOException {
        scripts.standIn(
                "sleep",
                "cd $CENTERPIECE_ROOT; now=$(($(cut -d. -f1 proc/uptime) + ${1%.*})); echo $now.00 0 >proc/uptime\n"
                        + shell + "\ntrue");
    }

    public void boot(String id) throws IOException {
        files.write("proc/sys/kernel/random/boot_id", id);
        files.write("proc/uptime", "0.00 0");
    }

    public void beAPi4() throws IOException {
        files.write("sys/firmware/devicetree/base/compatible", "raspberrypi,4-model-b\0brcm,bcm2711\0");
    }

    public void connect(String output) throws IOException {
        files.write("sys/class/drm/card1-" + output + "/status", "connected");
    }

    public int restarts() throws IOException {
        return lines("restarts").size() - 1;
    }

    public List<String> lines(String file) throws IOException {
        return Files.readAllLines(root.resolve(file));
    }
}
