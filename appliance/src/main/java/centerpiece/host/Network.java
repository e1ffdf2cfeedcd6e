package centerpiece.host;

import static java.util.Objects.requireNonNullElse;

import centerpiece.table.box.NetworkStatus;
import centerpiece.table.box.NetworkStatus.Radio;
import centerpiece.table.box.Wifi;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Brings NetworkManager into line with the settings. One thread calls {@link #reconcile}, again and again. */
public final class Network {
    private static final String PATIENCE_SECONDS = "40";

    private record Device(String name, String type, String state, String uuid, String connection) {}

    private final Programs programs;
    private final Firmware firmware;
    private final Arrivals arrivals;
    private volatile NetworkStatus status = NetworkStatus.of(Radio.OFF, null);
    private @Nullable String country;
    /** The hotspot that the last look started. NetworkManager can report success, and drop it a moment later. */
    private @Nullable String justStarted;

    private int failedAttempt = -1;
    private String whyNotHome = "could not be reached";

    public Network(Programs programs, Path root, LongSupplier clock) throws IOException {
        this.programs = programs;
        this.firmware = new Firmware(programs, root, clock);
        this.arrivals = new Arrivals(root, clock);
    }

    public NetworkStatus status() {
        return status;
    }

    /** A page at that address has reached the daemon. Any thread may call it. */
    public void noteVisit(String address) {
        arrivals.noteVisit(address);
    }

    /** With no touch screen to pick the country on, it is picked over the hotspot, which {@code untouchable} starts. */
    public void reconcile(Wifi wifi, int homeAttempt, boolean untouchable) {
        try {
            if (wifi.country() != null) {
                status = settle(wifi, homeAttempt);
            } else if (untouchable && !hasOwnersWifi()) {
                status = settle(forAnyCountry(wifi), homeAttempt);
            } else {
                boolean wasOn = status.radio() == Radio.HOTSPOT;
                status = NetworkStatus.of(Radio.OFF, null);
                if (wasOn) {
                    programs.run("nmcli", "connection", "delete", "id", Profile.HOTSPOT);
                }
            }
        } catch (IOException e) {
            status = down(Radio.BROKEN, "The Wi-Fi would not start (" + e.getMessage() + ").");
        }
    }

    /** The kernel's rules for an unknown country let a hotspot use channels 1 to 11. */
    private static Wifi forAnyCountry(Wifi wifi) {
        Wifi.Hotspot wanted = wifi.hotspot();
        int channel = Math.min(wanted.channel(), 11);
        return new Wifi(
                "00", new Wifi.Hotspot(wanted.name(), wanted.password(), channel, wanted.manyDevices()), false, "", "");
    }

    /** Someone who installed the package over their own Wi-Fi sets the box up over that. */
    private boolean hasOwnersWifi() throws IOException {
        return programs.run("nmcli", "--get-values", "TYPE,NAME", "connection", "show")
                .lines()
                .anyMatch(line -> line.startsWith("802-11-wireless:") && !line.contains(":centerpiece-"));
    }

    private NetworkStatus down(Radio radio, @Nullable String problem) {
        if (firmware.failed()) {
            country = null;
        }
        String words = (requireNonNullElse(problem, "") + firmware.remark()).strip();
        return new NetworkStatus(radio, false, 0, null, words.isEmpty() ? null : words, 0, firmware.fellBack());
    }

    private NetworkStatus settle(Wifi wifi, int homeAttempt) throws IOException {
        String expected = justStarted;
        justStarted = null;
        firmware.choose(wifi.hotspot().manyDevices());
        List<Device> devices = devices();
        Device radio = devices.stream()
                .filter(device -> device.type().equals("wifi"))
                .findFirst()
                .orElse(null);
        if (radio == null) {
            return down(Radio.BROKEN, "No Wi-Fi radio was found.");
        }
        if (!Objects.equals(country, wifi.country())) {
            programs.asRoot("country-" + wifi.country());
            country = wifi.country();
        }
        if (radio.state().equals("unavailable")) {
            return down(Radio.STARTING, null);
        }
        if (expected != null && !radio.uuid().equals(expected)) {
            return down(Radio.BROKEN, "The hotspot stopped as soon as it had started.");
        }
        if (wifi.atHome() && reachHome(wifi, homeAttempt, radio)) {
            firmware.worked();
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
            justStarted = hotspot.uuid();
        } else {
            firmware.worked();
        }
        List<String> stations = programs.run("iw", "dev", radio.name(), "station", "dump")
                .lines()
                .filter(line -> line.startsWith("Station "))
                .map(line -> line.split(" ", 3)[1])
                .toList();
        String problem = wifi.atHome() ? wifi.homeName() + " " + whyNotHome + ", so the hotspot is on." : null;
        return new NetworkStatus(
                Radio.HOTSPOT,
                wired,
                stations.size(),
                firmware.limit(),
                problem,
                arrivals.strays(stations),
                firmware.fellBack());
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
