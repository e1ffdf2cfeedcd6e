package centerpiece.host;

import centerpiece.table.box.NetworkStatus;
import centerpiece.table.box.NetworkStatus.Radio;
import centerpiece.table.box.Wifi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Brings NetworkManager into line with the settings. One thread calls {@link #reconcile}, again and again. */
public final class Network {
    private static final String PATIENCE_SECONDS = "40";

    private record Device(String name, String type, String state, String uuid, String connection) {}

    private final Programs programs;
    private final @Nullable Integer limit;
    private volatile NetworkStatus status = NetworkStatus.of(Radio.OFF, null);
    private @Nullable String country;
    private @Nullable Boolean manyDevices;
    private int failedAttempt = -1;
    private String whyNotHome = "could not be reached";

    public Network(Programs programs, Path root) throws IOException {
        this.programs = programs;
        // Read once, because a new choice of firmware counts only after a reboot.
        Path firmware = root.resolve("etc/alternatives/cyfmac43455-sdio.bin");
        limit = Files.isSymbolicLink(firmware)
                ? Integer.valueOf(Files.readSymbolicLink(firmware).toString().endsWith("-minimal.bin") ? 19 : 8)
                : null;
    }

    public NetworkStatus status() {
        return status;
    }

    public void reconcile(Wifi wifi, int homeAttempt) {
        try {
            status = wifi.country() == null ? NetworkStatus.of(Radio.OFF, null) : settle(wifi, homeAttempt);
        } catch (IOException e) {
            status = NetworkStatus.of(Radio.BROKEN, "The Wi-Fi would not start (" + e.getMessage() + ").");
        }
    }

    private NetworkStatus settle(Wifi wifi, int homeAttempt) throws IOException {
        if (!Objects.equals(manyDevices, wifi.hotspot().manyDevices())) {
            programs.asRoot(wifi.hotspot().manyDevices() ? "firmware-minimal" : "firmware-standard");
            manyDevices = wifi.hotspot().manyDevices();
        }
        List<Device> devices = devices();
        Device radio = devices.stream()
                .filter(device -> device.type().equals("wifi"))
                .findFirst()
                .orElse(null);
        if (radio == null) {
            return NetworkStatus.of(Radio.BROKEN, "No Wi-Fi radio was found.");
        }
        if (!Objects.equals(country, wifi.country())) {
            programs.asRoot("country-" + wifi.country());
            country = wifi.country();
        }
        if (radio.state().equals("unavailable")) {
            return NetworkStatus.of(Radio.STARTING, null);
        }
        if (wifi.atHome() && reachHome(wifi, homeAttempt, radio)) {
            return NetworkStatus.of(Radio.HOME, null);
        }
        boolean wired = devices.stream()
                .anyMatch(device ->
                        device.type().equals("ethernet") && device.state().equals("connected"));
        Profile hotspot = Profile.hotspot(wifi.hotspot(), wired);
        // The list is stale if an attempt at the home network took the hotspot down.
        if (status.radio() == Radio.STARTING || !radio.uuid().equals(hotspot.uuid())) {
            programs.asRoot(wired ? "dns-online" : "dns-offline");
            activate(hotspot, radio);
        }
        long stations = programs.run("iw", "dev", radio.name(), "station", "dump")
                .lines()
                .filter(line -> line.startsWith("Station "))
                .count();
        String problem = wifi.atHome() ? wifi.homeName() + " " + whyNotHome + ", so the hotspot is on." : null;
        return new NetworkStatus(Radio.HOTSPOT, wired, (int) stations, limit, problem);
    }

    /** After a failure the hotspot stays until someone asks again or reboots: trying would drop the players on it. */
    private boolean reachHome(Wifi wifi, int attempt, Device radio) {
        Profile home = Profile.home(wifi);
        if (radio.uuid().equals(home.uuid())) {
            return true;
        }
        boolean fellBackBeforeRestart = attempt == 0 && radio.connection().equals(Profile.HOTSPOT);
        if (attempt == failedAttempt || fellBackBeforeRestart) {
            return false;
        }
        status = NetworkStatus.of(Radio.STARTING, null);
        try {
            activate(home, radio);
            return true;
        } catch (IOException e) {
            failedAttempt = attempt;
            whyNotHome = String.valueOf(e.getMessage()).matches("(?i).*(secrets|password).*")
                    ? "refused the password"
                    : "could not be reached";
            return false;
        }
    }

    private void activate(Profile profile, Device radio) throws IOException {
        if (programs.run("nmcli", "--get-values", "NAME", "connection", "show")
                .lines()
                .anyMatch(profile.name()::equals)) {
            programs.run("nmcli", "connection", "delete", "id", profile.name());
        }
        programs.run(profile.addCommand(radio.name()));
        programs.run("nmcli", "--wait", PATIENCE_SECONDS, "connection", "up", "uuid", profile.uuid());
    }

    private List<Device> devices() throws IOException {
        return programs.run("nmcli", "--terse", "--fields", "DEVICE,TYPE,STATE,CON-UUID,CONNECTION", "device")
                .lines()
                .map(line -> line.split(":", 5))
                .filter(fields -> fields.length == 5 && !fields[2].equals("unmanaged"))
                .map(fields -> new Device(fields[0], fields[1], fields[2], fields[3], fields[4]))
                .toList();
    }
}
